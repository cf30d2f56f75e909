"""The entry point. Spawned workers import this module, so it imports nothing until it runs."""


def main() -> None:
    from coven_rush.cli.main import run

    run()


if __name__ == "__main__":
    main()
