"""The board's entry point, and the only place where `hw` meets `firmware`."""

try:
    import hw

    if damaged := hw.damaged_file():
        print(damaged, "is missing, or is the wrong size")  # at once, as what follows may need that file
    device = hw.open_device()
    try:
        if not damaged:
            from firmware.main import run

            # The last import leaves pointers in the C stack, under the loop. Those of firmware.main would keep 6 KB.
            import engine  # noqa: F401  # isort: skip

            class FirstRoot:  # collections start from the names of a class that is being made: see core/collector.py
                run(device)

    except Exception as error:
        device.report(error)
    from firmware.damaged import give_up

    give_up(device, True)
except (ImportError, ValueError):
    print("Nine's files may be damaged. Run nine flash again.")
    raise
