"""Tapping at the analysis board as a thumb does: at places on the glass, whatever is there by then."""

AT_REST = ".hl:not([data-waiting]) > .hl-analysis:not([data-tapping])"
_MIDDLE = "key => { const box = key.getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]; }"


def places_of_keys(page):
    middles = page.locator(".hl-pad-key").evaluate_all(f"keys => keys.map(key => [key.dataset.key, ({_MIDDLE})(key)])")
    return dict(middles)


def tap_each(page, places, keys):
    for key in keys:
        if key in places:
            page.touchscreen.tap(*places[key])
        else:
            page.locator(f'[data-option="{key}"]').tap()
