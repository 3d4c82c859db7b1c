"""The one public way to use the engine from the installed package."""

import importlib.util
import sys

from .paths import BOARD_ROOT


def use_engine() -> None:
    """Makes `import engine` give Nine's engine. It claims that one name, and leaves `sys.path` alone."""
    source = BOARD_ROOT / "engine" / "__init__.py"
    if "engine" in sys.modules:
        if getattr(sys.modules["engine"], "__file__", None) != str(source):
            raise ImportError("another module called engine is imported already; rename it to use Nine's")
        return
    spec = importlib.util.spec_from_file_location("engine", source)
    assert spec and spec.loader
    sys.modules["engine"] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
