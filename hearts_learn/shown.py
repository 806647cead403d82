"""The one hook through which cards, rules and advice reach `draw`, to show themselves in a notebook."""


class Shown:
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        from hearts_learn.draw import to_html

        return to_html(self)
