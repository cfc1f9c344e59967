"""Cuts the fonts that chuhe draws with out of two open ones. scripts/make-picture-data runs it."""

import re
import sys
from copy import copy
from pathlib import Path

from fontTools import subset
from fontTools.pens.areaPen import AreaPen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

HERE = Path(__file__).parent
BOARD_TEXT = "帅帥将將仕士相象马馬车車炮兵卒楚河汉漢界一二三四五六七八九123456789"
# The page's pictures stand in for the characters: K, A, B, N, R, C and P hold them.
PICTURES = HERE.parent.parent / "web/page/app/board/faces.js"
PICTURE_UNITS_PER_EM = 56
COMMON_TEXT = (BOARD_TEXT + "１２３４５６７８９前中后後进進退平红紅黑方先走胜勝负負和杀殺步着著第题題图圖局答案页頁棋" +
               "\u3000，。、：；！？（）“”《》…·")


def codes(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


def double_bytes(encoding: str, first_rows: range) -> str:
    pairs = (bytes([row, cell]) for row in first_rows for cell in range(0x40, 0xFF))
    return "".join(text for pair in pairs if len(text := pair.decode(encoding, "replace")) == 1)


def cut(source: Path, text: str, name: str) -> TTFont:
    font = TTFont(source, fontNumber=0, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], notdef_outline=True, name_IDs=[0, 1, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "vhea", "vmtx", "FFTM", "feat", "morx"]
    cutter = subset.Subsetter(options)
    cutter.populate(text=text)
    cutter.subset(font)
    for record in font["name"].names:
        if record.nameID == 1:
            record.string = name
    return font


def draw_picture(path: str, pen: TTGlyphPen, units_per_em: int) -> None:
    """The page fills by the even-odd rule and a font by winding, so each hole must run against its surround."""
    whole = RecordingPen()
    scale = units_per_em / PICTURE_UNITS_PER_EM
    parse_path(path, TransformPen(whole, (scale, 0, 0, -scale, units_per_em / 2, units_per_em * 0.36)))
    contours: list[RecordingPen] = []
    for verb, points in whole.value:
        if verb == "moveTo":
            contours.append(RecordingPen())
        contours[-1].value.append(("closePath" if verb == "endPath" else verb, points))
    for contour in contours:
        inside, area = PointInsidePen(None, contour.value[0][1][0], evenOdd=True), AreaPen()
        for other in contours:
            if other is not contour:
                other.replay(inside)
        contour.replay(area)
        contour.replay(Cu2QuPen(pen, 1, reverse_direction=(area.value > 0) != inside.getResult()))


def mend_vietnamese(font: TTFont) -> None:
    """WenQuanYi Micro Hei gives ờ the accent of ớ, and leaves the horn off ỡ."""
    names = font.getBestCmap()
    for letter, without_horn in ("ờ", "ò"), ("ỡ", "õ"):
        if ord(letter) in names:
            body, accent = font["glyf"][names[ord(letter)]].components
            model = font["glyf"][names[ord(without_horn)]].components[1]
            body.glyphName, accent.glyphName, accent.x = names[ord("ơ")], model.glyphName, model.x


def mend_fractions(font: TTFont) -> None:
    """It also leaves the 2 out of ½ and the 3 out of ¾."""
    names = font.getBestCmap()
    if ord("¼") not in names:
        return
    one, _, four = font["glyf"][names[ord("¼")]].components
    for fraction, digit, model in ("½", "²", four), ("¾", "³", one):
        part = copy(model)
        part.glyphName = names[ord(digit)]
        glyph = font["glyf"][names[ord(fraction)]]
        glyph.components.append(part)
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][names[ord(fraction)]] = (font["hmtx"][names[ord(fraction)]][0], glyph.xMin)


def main(sources: Path) -> None:
    board = cut(next(sources.rglob("LXGWWenKai-Bold.ttf")), BOARD_TEXT + "KABNRCP", "chuhe board")
    units = board["head"].unitsPerEm
    for letter, path in re.findall(r'^  (\w): "(M.*)",$', PICTURES.read_text(), re.MULTILINE):
        pen, name = TTGlyphPen(None), board.getBestCmap()[ord(letter.upper())]
        draw_picture(path, pen, units)
        board["glyf"][name] = pen.glyph()
        board["glyf"][name].recalcBounds(board["glyf"])
        board["hmtx"][name] = (units, board["glyf"][name].xMin)
    board.save(HERE / "board.ttf")

    few = COMMON_TEXT + codes(0x20, 0x7E)
    # Latin with Vietnamese, all of GB 2312, and Big5's frequent characters.
    many = (few + codes(0xA0, 0x1B0) + codes(0x1EA0, 0x1EF9) + codes(0x2013, 0x2026) + "俥傌砲" +
            double_bytes("gb2312", range(0xA1, 0xF8)) + double_bytes("big5", range(0xA4, 0xC7)))
    for name, text in ("text-small.ttf", few), ("text.ttf", many):
        font = cut(next(sources.rglob("wqy-microhei.ttc")), text, "chuhe text")
        mend_vietnamese(font)
        mend_fractions(font)
        scale_upem(font, 256)  # the Chinese characters were drawn on this grid, and most steps now fit a byte
        font.save(HERE / name)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
