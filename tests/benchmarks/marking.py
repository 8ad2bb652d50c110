"""A class's results, marked in the page."""

import time
from random import Random

from ashiato.courses.result import parse_result, result_link
from benchmarks.measure import report
from support.students import Student, teacher_of_every_task


def _results(link, count):
    """Each student has their own boards on six of the ten steps, and stops short on some."""
    random = Random(0)
    for number in range(count):
        result = parse_result(Student(link, name=f"Student {number}").do_all_rightly())
        attempts = {
            key: each._replace(tries=(each.tries[0][:-1], *each.tries))
            if random.random() < 0.3
            else each
            for key, each in result.attempts.items()
        }
        yield result_link(result._replace(attempts=attempts))


def mark(lab):
    link = teacher_of_every_task(own=True).course_link()
    results, seconds = list(_results(link, 400)), {}
    for count in (40, 400):
        with lab.app(link[link.index("#") :]) as app:
            app.open_dialog("library")
            app[".for-teachers"].first.click()
            app["#mark"].click()
            app["#inbox"].fill("\n".join(results[:count]))
            app.page.evaluate("startTiming()")
            began = time.perf_counter()
            app["#inbox-form button"].first.click()
            app["#gradebook"].wait_for(timeout=300_000)
            seconds[count] = time.perf_counter() - began
            stall = app.page.evaluate("Math.max(...timings.beats)")
            assert app["#gradebook tbody tr"].count() == min(count, 50)
    report("40 results of ten steps", f"{seconds[40]:.1f} s", seconds[40] <= 5)
    ratio = seconds[400] / seconds[40]
    report("400 results", f"{seconds[400]:.1f} s, {ratio:.1f} times that", ratio <= 12)
    report("the page's longest stall meanwhile", f"{stall:.0f} ms", stall <= 200)
