import re
import unittest
from pathlib import Path

from support import DATA, ROOT, Case, has, in_new_python

BLOCKS = re.findall(r"^```python\n(.*?)^```", (ROOT / "docs/python.md").read_text(), re.MULTILINE | re.DOTALL)


class ManualTest(Case):
    @unittest.skipUnless(DATA, "CLOUDLOOM_TEST_DATA is not set")
    def test_the_page_runs_from_top_to_bottom(self):
        for name in "dax/Montage_25.xml", "swf/KTH-SP2-1996-2.1-cln.swf.gz":
            Path(Path(name).name).symlink_to(Path(DATA, name))
        missing = [name for name in ("pandas", "scipy", "gymnasium") if not has(name)]
        runnable = [
            block
            for block in BLOCKS
            if not any(re.search(f"^(import|from) {name}", block, re.MULTILINE) for name in missing)
        ]
        self.assertEqual(len(runnable), len(BLOCKS) - len(missing))
        self.assertIn("for easy", in_new_python("\n".join(runnable)))
        self.assertTrue(Path("gantt.pdf").read_bytes().startswith(b"%PDF"))
        if missing:
            self.skipTest(f"the page ran without its examples for {' and '.join(missing)}, which this Python lacks")
