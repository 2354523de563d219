import sys
from pathlib import Path

# The packaging scripts find their modules beside them: the folder is not a package.
sys.path.append(str(Path(__file__).resolve().parents[2] / "packaging"))
