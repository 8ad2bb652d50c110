"""Mazes in a shape, with a hidden picture and to order, from the click to the board."""

import time

from benchmarks.measure import report

_ORDERS = {
    "in a shape": ("In a shape", "あ", ""),
    "in a shape, and hard": ("In a shape", "★", "hard"),
    "with a hidden word": ("Hidden picture", "CAT", ""),
    "hard": ("Plain", "", "hard"),
    "of 1000 moves": ("Plain", "", "moves"),
}


def make(lab):
    for title, (kind, word, order) in _ORDERS.items():
        with lab.app() as app:
            app.go(verb="make")
            app["#options [data-opens=generate-dialog]"].click()
            app.choose(kind)
            for side in ("width", "height"):
                app[f"#generate-{side}"].fill("60")
            app["#generate-thin"].check()
            if word:
                app["#stencil-word"].fill(word)
            if order:
                app["#generate-order"].select_option(order)
            if order == "moves":
                app["#generate-form [name=moves]"].fill("1000")
            began = time.perf_counter()
            app["#generate-form [type=submit]"].click()
            app["#notice"].get_by_text("Generated").wait_for()
            seconds = time.perf_counter() - began
        report(f"60 × 60 {title}", f"{seconds:.2f} s", seconds < 2)
