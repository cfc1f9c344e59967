"""Everything that may be written on a piece, from many fonts, as small masks."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import clerical

MASK_SIZE = 32
INK_SIZE = 28  # of the mask
DRAWN_SIZE = 84

# For each kind of piece, in the order of PieceType: Red's faces and Black's. A face's share is how often it is listed.
CHARACTERS = [("帥帥帅", "將將将"), ("仕仕仕仕士", "士士士士士士士士士仕"), ("相", "象"), ("馬馬馬马马傌傌", "馬馬马"),
              ("車車車车车俥俥", "車車车"), ("炮炮炮炮炮炮炮砲", "炮炮炮炮砲砲砲包"), ("兵", "卒")]
PICTURES = ["♚♔👑", "🛡", "🐘♝", "♞♘🐴", "♜♖", "💣", "♟♙"]
LETTERS = ["K", "A", "BE", "NH", "R", "C", "P"]
# What else a board has written on it, and what another game's pieces have.
OTHERS = "楚河漢汉界一二三四五六七八九123456789棋悔和先手提示金銀歩角飛香桂龍東南西北中發萬我的局設置返回?"
# A font that lacks one of these gets it put together from its own 仕.
WITH_RADICAL = {"傌": "馬", "俥": "車"}

CHINESE_FONTS = """ukai.ttc uming.ttc gkai00mp.ttf bkai00mp.ttf TW-Kai-98_1.ttf cwkai.ttf cwfs.ttf cwheib.ttf cwyen.ttf
    LXGWWenKai-Bold.ttf LXGWWenKai-Regular.ttf wqy-zenhei.ttc wqy-microhei.ttc SmileySans-Oblique.ttf setofont.ttf
    NotoSansCJK-Regular.ttc NotoSansCJK-Bold.ttc NotoSerifCJK-Regular.ttc NotoSerifCJK-Bold.ttc ReggaeOne-Regular.ttf
    YuseiMagic-Regular.ttf kouzan-mouhitsu.ttf kouzan-mouhitsu-gyosho.ttf AoyagiKouzanT.ttf aoyagi-soseki.ttf
    ma-shan-zheng-chinese-simplified-400-normal.woff zhi-mang-xing-chinese-simplified-400-normal.woff
    long-cang-chinese-simplified-400-normal.woff zcool-xiaowei-chinese-simplified-400-normal.woff
    yuji-boku-japanese-400-normal.woff yuji-mai-japanese-400-normal.woff yuji-syuku-japanese-400-normal.woff""".split()
BITMAP_FONTS = ["uming.ttc", "wqy-zenhei.ttc"]
SYMBOL_FONTS = ["Symbola_hint.ttf", "DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSerif-Bold.ttf"]
OWN_FONT = Path(__file__).parent.parent / "fonts/board.ttf"
CLERICAL_HANDS = 30


def written(font: ImageFont.FreeTypeFont, character: str, mode: str = "L") -> Image.Image:
    image = Image.new(mode, (2 * font.size, 2 * font.size))
    ImageDraw.Draw(image).text((font.size, font.size), character, 255, font, anchor="mm")
    return image.convert("L")


def with_radical(advisor: Image.Image, body: Image.Image) -> Image.Image:
    image, body = advisor.crop(advisor.getbbox()), body.crop(body.getbbox())
    left = round(0.34 * image.width)
    image.paste(body.resize((image.width - left, image.height), Image.BILINEAR), (left, 0))
    return image


def mask_of(image: Image.Image, thickening: int = 0) -> np.ndarray:
    """The ink, in the middle, with its longer side INK_SIZE long."""
    ink = image.crop(image.getbbox())
    scale = 3 * INK_SIZE / max(ink.size)
    ink = ink.resize((round(ink.width * scale), round(ink.height * scale)), Image.BILINEAR)
    square = Image.new("L", (3 * MASK_SIZE, 3 * MASK_SIZE))
    square.paste(ink, ((square.width - ink.width) // 2, (square.height - ink.height) // 2))
    if thickening:
        square = square.filter(ImageFilter.BoxBlur(thickening)).point(lambda level: min(255, 4 * level))
    return np.asarray(square.resize((MASK_SIZE, MASK_SIZE), Image.BILINEAR))


def font_faces(path: Path, wanted: str) -> Iterator[tuple[str, Image.Image]]:
    font = ImageFont.truetype(str(path), DRAWN_SIZE)
    known = TTFont(path, fontNumber=0, lazy=True).getBestCmap()
    images = {each: written(font, each) for each in wanted if ord(each) in known}
    images = {each: image for each, image in images.items() if image.getbbox()}
    for whole, body in WITH_RADICAL.items():
        if whole not in images and body in images and "仕" in images:
            images[whole] = with_radical(images["仕"], images[body])
    yield from images.items()


def all_faces(folder: Path, rng: np.random.Generator) -> Iterator[tuple[str, np.ndarray]]:
    on_pieces = "".join(sorted({each for sides in CHARACTERS for side in sides for each in side}))
    paths = {path.name: path for path in folder.rglob("*")}
    for names, wanted in (CHINESE_FONTS, on_pieces + OTHERS), (SYMBOL_FONTS, "".join(PICTURES + LETTERS)):
        for name in names:
            for face, image in font_faces(paths[name], wanted):
                yield from ((face, mask_of(image, thickening)) for thickening in (0, 0, 1, 2))
    for name in BITMAP_FONTS:
        for size in (12, 13, 14, 15, 16) * 2:
            font = ImageFont.truetype(str(paths[name]), size)
            for face in on_pieces:
                yield face, mask_of(written(font, face, "1").resize((12 * size, 12 * size), Image.NEAREST))
    for face, strokes in clerical.STROKES * CLERICAL_HANDS:
        yield face, mask_of(clerical.brushed(strokes, 96, rng))
    for letter, image in font_faces(OWN_FONT, "KABNRCP"):
        yield letter.lower(), mask_of(image)


class Faces:
    """`masks[0]` is blank."""

    def __init__(self, folder: Path, rng: np.random.Generator) -> None:
        self.rng = rng
        self.places: dict[str, list[int]] = defaultdict(list)
        masks = [np.zeros((MASK_SIZE, MASK_SIZE), np.uint8)]
        for face, mask in all_faces(folder, rng):
            self.places[face].append(len(masks))
            masks.append(mask)
        self.masks = torch.from_numpy(np.stack(masks))[:, None] / 255

    def any_of(self, faces: str) -> int:
        places = self.places[faces[int(self.rng.random() * len(faces))]]
        return places[int(self.rng.random() * len(places))]

    def of_piece(self, kind: int, side: int) -> int:
        chance = self.rng.random()
        if chance < 0.93:
            return self.any_of(CHARACTERS[kind][side])
        return self.any_of("kabnrcp"[kind] if chance < 0.955 else PICTURES[kind] if chance < 0.99 else LETTERS[kind])
