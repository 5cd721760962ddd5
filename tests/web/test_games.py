"""The shipped games are the same in a browser as on a desktop."""

import re
import tempfile
from pathlib import Path

from browser import TOP, BrowserTest, playfield
from PIL import Image, ImageChops, ImageStat
from test_page import copy_of_probe

GAMES = TOP / "games"


class Games(BrowserTest):
    def record(self, project: Path, folder: Path, *flags: str | Path) -> str:
        """Writes `run.input` from a run on this machine, and gives its last hash."""
        playfield("run", project, "--headless", "--record", folder / "run.input", *flags)
        return re.findall(r"^\d+ hash 1 (\w+)", (folder / "run.input").read_text(), re.M)[-1]

    def expect_same_run(self, project: Path, folder: Path, steps: int, *flags: str | Path) -> None:
        recorded = self.record(project, folder, "--frames", str(steps), *flags)
        self.open(f"{folder.name}/?input=run.input&frames={steps}&renderer=Software", "ended")
        self.assertEqual(self.text("problems"), "")
        self.assertEqual((self.fact("steps"), self.fact("hash")), (str(steps), recorded))

    def test_the_demos_end_in_the_same_state(self) -> None:
        for name in ["star-skiff", "foxfire"]:
            with self.subTest(name):
                game = GAMES / name
                self.expect_same_run(game, self.publish(game, name), 1500, "--input", game / "demo.input")

    def test_each_scene_of_the_gallery_ends_in_the_same_state(self) -> None:
        game = GAMES / "gallery"
        folder = self.publish(game, "gallery")
        for scene in re.findall(r'<scene name="(\w+)"', (game / "project.xml").read_text()):
            with self.subTest(scene):
                self.expect_same_run(game, folder, 60, "--scene", scene)

    def test_luau_works_out_the_same_numbers(self) -> None:
        probe = copy_of_probe(Path(self.enterContext(tempfile.TemporaryDirectory())))
        self.expect_same_run(probe, self.publish(probe, "probe"), 200, "--scene", "Numbers")

    def test_a_run_that_differs_says_so(self) -> None:
        folder = self.publish(GAMES / "star-skiff", "other")
        self.record(TOP / "tests/released/foxfire", folder, "--frames", "5")
        self.open("other/?input=run.input&frames=5", "ended")
        self.assertIn("error[diverged]", self.text("problems"))

    def test_each_renderer_draws_what_a_desktop_does(self) -> None:
        self.resize(1280, 720)
        for name, scene in [("foxfire", "Forest"), ("gallery", "Lighting"), ("gallery", "Shaders")]:
            folder = self.publish(GAMES / name, scene)
            for renderer in ["GPU", "OpenGL", "Software"]:
                with self.subTest(f"{scene} with {renderer}"):
                    flags = ["--scene", scene, "--frames", "5", "--renderer", renderer.replace("OpenGL", "GPU")]
                    self.record(GAMES / name, folder, *flags, "--screenshot", folder / "desktop.png")
                    self.open(f"{scene}/?input=run.input&frames=5&renderer={renderer}", "ended")
                    self.evaluate("document.getElementById('cover').hidden = true")
                    difference = ImageChops.difference(self.picture(), Image.open(folder / "desktop.png").convert("RGB"))
                    self.assertLessEqual(max(ImageStat.Stat(difference).mean), 0 if renderer == "Software" else 0.5)
                    self.assertFalse(self.has_printed("trying another renderer"), self.console)
