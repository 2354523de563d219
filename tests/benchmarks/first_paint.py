"""Run as a script: starts the plain window or the planner, under `start_watch`."""

import sys


def watch():
    from tests.benchmarks.start_watch import watch_the_start

    watch_the_start()


class WatchOnceQtIsLoaded:
    """The planner loads Qt itself, at a moment of its choosing. Loading it sooner would time another start."""

    def find_spec(self, name, path=None, target=None):
        if name == "planner.gui.shell":
            watch()


if __name__ == "__main__":
    if sys.argv[1] == "plain":
        watch()
        from tests.benchmarks.plain_window import main

        main()
    else:
        sys.meta_path.insert(0, WatchOnceQtIsLoaded())
        from planner.cli import main

        main(sys.argv[2:])
