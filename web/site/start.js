// The static site's entry: the same page, with the engine in the browser.

import "./back-end.js";
import "../page/app/main.js";
import { engineModule } from "./download.js";

// Even a screen that asks nothing must leave the site ready for use offline. The first question tells of a failure.
engineModule().catch(() => {});
