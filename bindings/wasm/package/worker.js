import { serve } from "./serve.js";

serve((instance, settings) => {
  instance.call("openSession", settings);
  return (run) => run();
});
