"""The heads of the court. Each looks a little to the left, with its origin between the eyes."""

from dataclasses import dataclass

from hearts_learn.draw.art.outline import Outline, joined, outline, symmetrical
from hearts_learn.draw.art.paint import DARK_GOLD, GOLD, INK, RED, WHITE, beads, dots, line, solid, wash


@dataclass(frozen=True)
class Looks:
    skin: str
    hair: str
    strands: str  # the lines in the hair
    cloth: str
    trim: str


def king(looks: Looks, pip: Outline, beard: str) -> str:
    return "".join(
        [
            solid(looks.hair, "M-44-44Q-60-10-55 16C-74 34-56 60-36 50L44 54C76 66 88 32 66 18Q68-14 52-44Z"),
            line("M54-14Q52 12 60 26C72 42 54 48 52 38", looks.strands),
            solid(looks.skin, "M-41-44Q-46-10-42 24L0 60 42 24Q48-10 44-44Z"),
            solid(looks.hair, f"M-43 8Q-38 28-24 30L10 30Q36 28 44 0C54 40 36 66 {beard}-52 44-43 8Z"),
            line("M-26 54Q-26 66-19 75M-8 58L-8 78M12 56Q12 66 5 75M30 42Q29 54 22 63", looks.strands),
            wash("#c55", "M-20 36L2 36Q0 47-9 47Q-18 47-20 36Z"),
            solid(looks.hair, "M-10 27C-24 20-30 38-44 33C-38 48-18 44-10 35C0 45 22 48 30 32C14 38 6 20-10 27Z"),
            _eyes(),
            line("M-37-13Q-29-19-20-14M0-14Q14-21 28-12", looks.strands, 5),
            line("M-14-6Q-15 6-21 17Q-16 24-4 20", "#a65"),
            solid(looks.cloth, "M-46-52C-52-112 56-112 50-52Z"),
            solid(GOLD, symmetrical("M0-92Q8-66 22-66Q34-68 38-88Q42-68 50-68Q60-72 68-86L50-44 0-44").at(2, 0)),
            solid(GOLD, pip.at(2, -101, 0.26) + outline("M-50-50Q2-62 54-50L52-32Q2-44-48-32Z")),
            beads("M-36-44Q2-51 42-43", RED, 9, 19),
            dots(DARK_GOLD, 11, (-66, -89), (-36, -91), (40, -91), (70, -89)),
        ]
    )


def queen(looks: Looks, crown: str, lips: str = RED) -> str:
    return "".join(
        [
            solid(looks.skin, "M-40-40L-40-2C-42 22-24 54-8 56C12 56 38 34 42 8L42-40Z"),
            dots("#f774", 19, (-27, 22), (20, 22)),
            _eyes(),
            line("M-34-1L-39-5M23-1L29-5"),
            line("M-35-14Q-28-19-20-15M1-15Q14-22 27-13", INK, 2),
            line("M-14 2Q-14 10-18 18Q-15 23-8 21", "#a65", 2),
            wash(lips, "M-21 32Q-14 29-10 32Q-5 29 6 31C0 45-17 45-21 32Z"),
            line("M-22 32Q-9 41 7 30", "#712", 2),
            solid(
                looks.hair,
                "M-12-42Q-24-22-41-14L-43 10C-62-10-58-64-4-66C56-68 68-14 44 22Q40 4 36-12Q4-18-12-42Z",
            ),
            line("M4-42Q20-26 46-22M-26-42Q-34-30-47-24", looks.strands),
            solid(GOLD, "M43 22L50 36 43 47 36 36Z"),
            crown,
        ]
    )


def tresses(looks: Looks) -> str:
    """A queen's long hair, which falls behind her neck."""
    return solid(
        looks.hair, "M-46-30C-70 0-52 20-66 44C-80 70-58 92-30 88L40 90C80 96 96 66 78 42C64 20 80 0 54-34Z"
    ) + line("M56 10C54 40 80 56 62 76M44 52Q52 66 44 78M-46 26C-46 48-62 58-52 74", looks.strands)


def tiara(pip: Outline, jewel: str) -> str:
    points = symmetrical("M0-88Q6-70 16-68Q26-70 31-82Q34-66 42-63L56-72 44-42Q22-52 0-52").at(1, 0)
    return (
        solid(GOLD, points)
        + solid(jewel, pip.at(1, -98, 0.3))
        + beads("M-35-53Q1-66 40-52", jewel, 7, 15)
        + solid(
            WHITE,
            joined(outline("M0 5A5 1 1 1 5Z").at(x, y) for x, y in ((-57, -76), (-31, -87), (32, -87), (58, -76))),
        )
    )


def dark_crown(pip: Outline) -> str:
    """The queen of spades' own."""
    spikes = symmetrical("M0-84L13-66 32-100 33-62 62-88 45-40Q22-52 0-46").at(1, 0)
    return solid(GOLD, spikes) + solid(INK, pip.at(1, -96, 0.36)) + beads("M-35-52Q1-63 40-51", RED, 8, 18)


def jack(looks: Looks, pip: Outline, plume: str) -> str:
    return "".join(
        [
            solid(looks.hair, "M-42-40Q-56-12-52 10C-62 30-44 42-30 34L36 40C62 50 78 24 62 8Q66-20 50-40Z"),
            solid(looks.skin, "M-40-40L-41 0C-42 24-30 54-10 56C12 58 38 38 41 12C54 12 54-12 42-6L42-40Z"),
            dots("#f773", 17, (-28, 21), (20, 21)),
            _eyes(),
            line("M-36-13Q-29-18-20-14M1-14Q14-20 26-13", looks.strands, 4),
            line("M-14-2Q-15 8-20 18Q-16 24-6 21M-12 45L-5 45", "#a65"),
            line("M-21 34Q-8 40 7 32", "#933"),
            solid(looks.hair, "M-44-44L-45-16Q-30-22-22-32Q-8-22 12-32Q24-22 36-20L40 2 52-24 46-44Z"),
            solid(plume, "M22-52C10-100 60-124 100-100Q84-98 80-90L92-86Q72-82 66-72L74-68Q50-68 36-48Z"),
            solid(looks.cloth, "M-46-44C-92-52-66-92-10-90C30-90 78-60 54-34Z"),
            line("M-36-56Q-48-66-40-78M-10-58Q-18-70-10-82M16-54Q14-66 14-78", looks.trim, 5),
            solid(GOLD, "M-48-50Q0-62 55-40L52-25Q0-46-46-35Z"),
            solid(WHITE, pip.at(38, -48, 0.28)),
        ]
    )


def _eyes() -> str:
    return (
        wash(WHITE, "M-35 0Q-27-10-19 1Q-27 7-35 0M2 1Q12-11 24 0Q13 8 2 1")
        + dots(INK, 9, (-27, -1), (11, -1))
        + line("M-35 0Q-27-10-19 0M2 0Q12-11 24 0")
    )
