"""Exports games, and plays them in a headless Chromium."""

import functools
import http.server
import io
import os
import shutil
import subprocess
import tempfile
import threading
import time
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

TOP = Path(__file__).resolve().parents[2]
PLAYFIELD = Path(os.environ.get("PLAYFIELD", TOP / "target/debug/playfield")).resolve()
PATIENCE_SECONDS = 240

FLAGS = [
    "--headless",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--autoplay-policy=document-user-activation-required",
    # WebGL2 and WebGPU with no GPU.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--enable-unsafe-webgpu",
    "--use-webgpu-adapter=swiftshader",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
]


def playfield(*arguments: str | Path) -> None:
    subprocess.run([PLAYFIELD, *arguments], check=True, stdout=subprocess.DEVNULL)


def box_of(picture: Image.Image, colour: tuple[int, int, int]) -> tuple[int, int, int, int] | None:
    """The left, top, right and bottom of the pixels that are exactly this colour."""
    red, green, blue = ImageChops.difference(picture, Image.new("RGB", picture.size, colour)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: level == 0).getbbox()


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


class BrowserTest(unittest.TestCase):
    """Has a plain web server with no special headers, and a new tab for each test."""

    site: Path
    address: str
    browser: webdriver.Chrome

    @classmethod
    def setUpClass(cls) -> None:
        cls.site = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        handler = functools.partial(QuietHandler, directory=cls.site)
        server = cls.enterClassContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.addClassCleanup(server.shutdown)
        cls.address = f"http://127.0.0.1:{server.server_port}"

        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or ""
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        service = Service(shutil.which("chromedriver") or "chromedriver")
        cls.browser = cls.enterClassContext(webdriver.Chrome(service=service, options=options))

    @classmethod
    def publish(cls, project: Path, name: str) -> Path:
        """Exports a game, and unpacks its zip into a folder of the site, as itch.io does."""
        with tempfile.TemporaryDirectory() as exported:
            playfield("export", project, "--target", "web", "-o", exported)
            with zipfile.ZipFile(next(Path(exported).glob("*.zip"))) as archive:
                archive.extractall(cls.site / name)
        return cls.site / name

    def setUp(self) -> None:
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.addCleanup(self.browser.switch_to.window, first)
        self.addCleanup(self.browser.close)
        self.devtools("Storage.clearDataForOrigin", origin=self.address, storageTypes="local_storage")
        self.resize(320, 180)
        self.browser.get_log("browser")
        self.console: list[str] = []

    def devtools(self, command: str, **arguments: Any) -> Any:
        return self.browser.execute_cdp_cmd(command, arguments)

    def resize(self, width: int, height: int, density: int = 1) -> None:
        size = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": False}
        self.devtools("Emulation.setDeviceMetricsOverride", **size)

    def before_the_page(self, script: str) -> None:
        self.devtools("Page.addScriptToEvaluateOnNewDocument", source=script)

    def evaluate(self, expression: str) -> Any:
        """It does not count as something that the player did."""
        return self.devtools("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def open(self, path: str, state: str = "playing") -> None:
        self.browser.get(f"{self.address}/{path}")
        self.wait_for_state(state)

    def wait_for_state(self, state: str) -> None:
        self.eventually(lambda: self.fact("state") in (state, "failed"), True)
        self.assertEqual(self.fact("state"), state, self.text("failure"))

    def fact(self, name: str) -> str | None:
        return self.evaluate(f"document.body.dataset.{name}")

    def text(self, element: str) -> str:
        """What a player can see of it."""
        return self.evaluate(f"(found => found?.checkVisibility() ? found.innerText : '')(document.getElementById('{element}'))")

    def picture(self) -> Image.Image:
        return Image.open(io.BytesIO(self.browser.get_screenshot_as_png())).convert("RGB")

    def press(self, keys: str) -> None:
        webdriver.ActionChains(self.browser).send_keys(keys).perform()

    def click(self, x: int, y: int) -> None:
        for change in ("mouseMoved", "mousePressed", "mouseReleased"):
            button = "none" if change == "mouseMoved" else "left"
            self.devtools("Input.dispatchMouseEvent", type=change, x=x, y=y, button=button, clickCount=1)

    def has_printed(self, words: str) -> bool:
        self.console += [entry["message"].replace("\\t", " ") for entry in self.browser.get_log("browser")]
        return any(words in line for line in self.console)

    def eventually(self, look: Callable[[], Any], expected: Any) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (found := look()) != expected and time.monotonic() < deadline and self.fact("state") != "failed":
            time.sleep(0.1)
        if found != expected:
            self.has_printed("")
            self.assertEqual(look(), expected, "\n".join(self.console))
