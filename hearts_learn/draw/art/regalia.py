"""What each court figure holds. The hand is at the origin."""

from hearts_learn.draw.art.outline import Outline, outline, symmetrical
from hearts_learn.draw.art.paint import DARK_GOLD, GOLD, RED, WHITE, beads, disc, line, solid
from hearts_learn.draw.art.symbols import PIPS

_STEEL, _WOOD, _LEAF = "#def", "#a63", "#4a6"


def held(code: str) -> str:
    pip = PIPS[code[1]]
    match code:
        case "KS":
            blade = solid(_STEEL, symmetrical("M0-232L15-204 12-36 0-36")) + line("M0-196L0-50", "#89b")
            return blade + solid(GOLD, symmetrical("M0-46Q24-36 40-50Q42-24 7-24L7 26Q18 42 0 46"))
        case "KH":
            return _sceptre(pip, RED)
        case "KC":
            return _sceptre(pip, "#223")
        case "KD":
            head = "M-6-190Q16-186 30-216C62-196 62-144 30-124Q16-154-6-150L-34-170Z"
            return _staff(GOLD, 214) + solid(_STEEL, head) + solid(RED, pip.at(28, -170, 0.3))
        case "QS":
            return _staff(GOLD, 150) + solid(GOLD, pip.at(0, -176, 0.74)) + solid("#223", pip.at(0, -178, 0.42))
        case "QH":
            petals = outline("M-16-18C-36-52 36-52 16-18L0 0Z").around(5)
            bloom = solid(RED, petals.at(0, -150)) + solid("#f78", petals.turned().at(0, -150, 0.56))
            return _stem() + bloom + disc(GOLD, 0, -150, 8)
        case "QD":
            cup = symmetrical("M0-164Q12-186 34-192C26-164 42-118 0-114")
            return _stem() + solid(GOLD, symmetrical("M0-204Q36-170 0-130")) + solid("#e53", cup)
        case "QC":
            petals = outline("M0 0C-30-56 30-56 0 0").around(8)
            return _stem() + solid(WHITE, petals.at(0, -150)) + disc(GOLD, 0, -150, 13)
        case "JS":
            point = symmetrical("M0-234Q6-204 22-180Q8-172 6-156L0-156")
            return _staff(_WOOD, 160) + solid(_STEEL, point) + solid(RED, symmetrical("M0-158Q16-158 18-122L0-128"))
        case "JH":
            leaf = symmetrical("M0-226C14-196 40-170 32-130Q26-96 0-84")
            veins = outline("M0-106L20-128M0-134L20-156M0-162L12-180").paired() + outline("M0-196L0-84")
            return _staff(_LEAF, 90) + solid(_LEAF, leaf) + line(veins, "#153")
        case "JD":
            spike = "L-6-150Q-18-162-36-156Q-24-180-6-184L-9-204Z"
            blade = f"M0-234L9-204 6-186Q24-184 36-204Q54-168 36-132Q24-152 6-150{spike}"
            return _staff(_WOOD, 160) + solid(_STEEL, blade)
        case _:
            flag = solid(WHITE, "M4-208L60-208 60-110 32-130 4-110Z") + solid("#223", pip.at(32, -170, 0.38))
            return flag + _staff(_WOOD, 212) + disc(GOLD, 0, -218, 9)


def _staff(colour: str, height: int) -> str:
    return solid(colour, f"M-5 30L-5-{height} 5-{height} 5 30Z")


def _sceptre(pip: Outline, colour: str) -> str:
    rod = symmetrical("M0-146L20-146Q6-134 6-122Q20-112 6-102L6 34Q16 48 0 52")
    orb = disc(GOLD, 0, -178, 38) + solid(colour, pip.at(0, -177, 0.44))
    return solid(GOLD, rod) + beads("M0-88L0-30", DARK_GOLD, 6, 14) + orb


def _stem() -> str:
    leaves = "M0-52Q2-92 40-96Q36-58 0-52M0-66Q-30-68-34-102Q-4-98 0-66"
    return solid(_LEAF, leaves) + _staff(_LEAF, 120)
