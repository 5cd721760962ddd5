"""A small game, played as a visitor would."""

import math
import shutil
import struct
import subprocess
import tempfile
import wave
from pathlib import Path

from browser import PLAYFIELD, BrowserTest, box_of
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

RED, BLUE = (255, 0, 0), (0, 0, 255)
NAME = '<b>Tom & "Zoë"</title><script>alert(1)</script> {{icon}}'

# Keeps each sample that the page sends to the speakers, by the frame that it is to play at.
LISTENER = """
window.heard = new Map();
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  const first = Math.round(when * this.buffer.sampleRate);
  this.buffer.getChannelData(0).forEach((sample, frame) => heard.set(first + frame, sample));
  start.call(this, when);
};
"""
GAMEPAD = """
window.pad = {
  index: 2, connected: true, axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
  vibrationActuator: { playEffect: async (_, effect) => (window.felt = effect) },
};
navigator.getGamepads = () => [null, null, pad, null];
"""


def copy_of_probe(folder: Path) -> Path:
    """With its sound: a second of 441 Hz at half of full scale."""
    probe = shutil.copytree(Path(__file__).parent / "probe", folder / "probe")
    with wave.open(str(probe / "tone.wav"), "wb") as tone:
        tone.setparams((1, 2, 44100, 0, "NONE", ""))
        samples = [round(16384 * math.sin(frame * math.tau / 100)) for frame in range(44100)]
        tone.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    return probe


class Page(BrowserTest):
    probe: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.probe = copy_of_probe(Path(cls.enterClassContext(tempfile.TemporaryDirectory())))
        cls.publish(cls.probe, "probe")

    def expect_square(self, x: int, y: int, half: int = 10) -> None:
        self.eventually(lambda: box_of(self.picture(), RED), (x - half, y - half, x + half, y + half))

    def start(self, flags: str = "") -> None:
        self.open(f"probe/?{flags}")
        self.expect_square(20, 20)

    def test_keys_move_the_picture_with_each_renderer(self) -> None:
        for flag, name in [("GPU", "WebGpu"), ("OpenGL", "(Gl)"), ("Software", "Software")]:
            with self.subTest(flag):
                self.start(f"renderer={flag}")
                self.press(Keys.ARROW_RIGHT)
                self.expect_square(60, 20)
                self.assertEqual(self.picture().getpixel((150, 90)), BLUE)
                self.assertIn(name, self.fact("renderer"))

    def test_without_webgpu_it_takes_webgl2_and_without_that_the_cpu(self) -> None:
        self.before_the_page("GPU.prototype.requestAdapter = async () => null")
        self.start("renderer=GPU")
        self.assertIn("(Gl)", self.fact("renderer"))
        self.before_the_page("""
            const getContext = HTMLCanvasElement.prototype.getContext;
            HTMLCanvasElement.prototype.getContext = function (kind) {
              return kind === "2d" ? getContext.call(this, kind) : null;
            };""")
        self.start("renderer=GPU")
        self.assertEqual(self.fact("renderer"), "Software")

    def test_a_game_plays_on_after_the_browser_takes_its_context(self) -> None:
        self.start("renderer=OpenGL")
        self.evaluate("window.lost = document.querySelector('canvas')")
        self.evaluate("lost.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
        self.eventually(lambda: self.evaluate("lost.isConnected"), False)
        self.expect_square(20, 20)
        self.press(Keys.ARROW_RIGHT)
        self.expect_square(60, 20)

    def test_it_fits_its_frame_and_the_mouse_follows(self) -> None:
        self.start()
        self.resize(640, 560)
        self.expect_square(40, 140, half=20)
        self.click(200, 300)
        self.expect_square(200, 300, half=20)

    def test_in_another_pages_frame_keys_reach_the_game_and_scroll_nothing(self) -> None:
        frame = '<iframe src="probe/" width="320" height="180" style="border: 0"></iframe>'
        (self.site / "host.html").write_text(f'<body style="margin: 0; height: 900px; overflow-x: hidden">{frame}')
        self.browser.get(f"{self.address}/host.html")
        self.expect_square(20, 20)
        self.click(100, 100)
        self.expect_square(100, 100)
        self.press(Keys.ARROW_DOWN + Keys.SPACE + Keys.ARROW_RIGHT)
        self.expect_square(140, 100)
        self.assertEqual(self.evaluate("scrollY"), 0)

    def test_a_finger_points(self) -> None:
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=True)
        self.start()
        self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": 120, "y": 70}])
        self.expect_square(120, 70)

    def test_a_gamepad_presses_leans_and_rumbles(self) -> None:
        self.before_the_page(GAMEPAD)
        self.start()
        self.evaluate("pad.buttons[0].value = 1; pad.axes[1] = 1")
        self.expect_square(60, 60)
        self.assertEqual(self.evaluate("felt"), {"strongMagnitude": 1, "weakMagnitude": 0.5, "duration": 250})

    def test_a_text_field_takes_typing_copying_and_pasting(self) -> None:
        self.start()
        self.press("t")
        self.eventually(lambda: self.picture().getpixel((250, 158)) != BLUE, True)
        self.click(250, 158)
        ActionChains(self.browser).pause(1).send_keys("Fox").pause(1).perform()
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys("ac").key_up(Keys.CONTROL).pause(1).perform()
        self.press(Keys.END + "!")
        ActionChains(self.browser).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).pause(1).perform()
        self.press(Keys.ENTER)
        self.eventually(lambda: self.has_printed("typed Fox!Fox"), True)

    def test_sound_starts_with_the_first_click_and_has_no_clicks_of_its_own(self) -> None:
        self.before_the_page(LISTENER)
        self.start()
        self.assertEqual(self.evaluate("heard.size"), 0)
        self.assertIn("for sound", self.text("muted"))
        self.click(100, 100)
        self.eventually(lambda: self.evaluate("heard.size > 60000"), True)
        self.assertEqual(self.text("muted"), "")
        peak = self.evaluate("[...heard.values()].reduce((most, sample) => Math.max(most, sample))")
        self.assertAlmostEqual(peak, 0.5, delta=0.02)
        leaps = "[...heard].filter(([frame, sample]) => Math.abs(heard.get(frame + 1) - sample) > 0.05).length"
        self.assertEqual(self.evaluate(leaps), 0)

    def test_a_save_outlasts_the_page(self) -> None:
        self.start()
        self.press(Keys.ARROW_RIGHT + "s")
        self.eventually(lambda: self.has_printed("saved true"), True)
        self.open("probe/")
        self.expect_square(60, 20)

    def test_with_storage_blocked_it_plays_and_says_why_it_cannot_save(self) -> None:
        self.before_the_page("Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })")
        self.start()
        self.press("s")
        self.eventually(lambda: self.has_printed("saved false"), True)
        self.eventually(lambda: self.has_printed("the browser blocks storage"), True)

    def test_the_date_is_the_players_own(self) -> None:
        self.devtools("Emulation.setTimezoneOverride", timezoneId="Asia/Kolkata")
        self.before_the_page("Date.now = () => 1800000000000")
        self.start()
        self.press("d")
        self.eventually(lambda: self.has_printed("date 13:3"), True)

    def test_the_games_name_stays_text(self) -> None:
        self.start()
        self.assertEqual(self.browser.title, NAME)
        self.assertEqual(self.evaluate("document.querySelector('h1').textContent"), NAME)

    def test_escape_does_not_quit_and_a_game_that_does_can_be_played_again(self) -> None:
        self.start()
        self.press(Keys.ESCAPE)
        self.press(Keys.ARROW_RIGHT)
        self.expect_square(60, 20)
        self.press("q")
        self.wait_for_state("ended")
        self.browser.find_element(By.ID, "again").click()
        self.expect_square(20, 20)

    def test_a_scripts_error_shows_in_the_page_as_text(self) -> None:
        for key, words in [("e", "<i>on purpose</i>"), ("l", "is this loop endless?")]:
            self.start()
            self.press(key)
            self.eventually(lambda: words in self.text("problems"), True)
            self.assertIn("Square.luau:", self.text("problems"))
            self.assertEqual(self.fact("state"), "playing")

    def test_a_script_can_catch_its_own_stack_overflow(self) -> None:
        self.start()
        self.press("o" + Keys.ARROW_RIGHT)
        self.eventually(lambda: self.has_printed("overflow false"), True)
        self.expect_square(60, 20)

    def test_a_file_that_is_damaged_or_missing_is_named_in_the_page(self) -> None:
        for name, damaged in [("game.pack", "the game's pack is damaged"), ("player.wasm", "Cannot start player.wasm")]:
            path = shutil.copytree(self.site / "probe", self.site / f"bad-{name}") / name
            path.write_bytes(path.read_bytes()[:-100])
            self.open(f"bad-{name}/", "failed")
            self.assertIn(damaged, self.text("failure"))
        for name in ["game.pack", "player.wasm", "player.js"]:
            (shutil.copytree(self.site / "probe", self.site / f"no-{name}") / name).unlink()
            self.open(f"no-{name}/", "failed")
            self.assertIn(f"Cannot load {name}", self.text("failure"))

    def test_opened_as_a_file_it_says_that_it_needs_a_server(self) -> None:
        self.browser.get((self.site / "probe/index.html").as_uri())
        self.wait_for_state("failed")
        self.assertIn("--serve", self.text("failure"))

    def test_the_bar_fills_as_the_game_loads(self) -> None:
        self.devtools("Network.enable")
        network = {"offline": False, "latency": 0, "uploadThroughput": -1}
        self.devtools("Network.emulateNetworkConditions", downloadThroughput=5e5, **network)
        self.devtools("Network.setCacheDisabled", cacheDisabled=True)
        self.browser.get(f"{self.address}/probe/")
        self.eventually(lambda: self.evaluate("0 < bar.position && bar.position < 1 && bar.checkVisibility()"), True)
        self.devtools("Network.emulateNetworkConditions", downloadThroughput=1e9, **network)
        self.wait_for_state("playing")
        self.assertEqual(self.evaluate("bar.position"), 1)

    def test_serve_plays_it(self) -> None:
        command = [PLAYFIELD, "export", self.probe, "--target", "web", "-o", self.site / "served", "--serve=0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                self.browser.get(next(word for line in server.stdout for word in line.split() if "://" in word))
                self.expect_square(20, 20)
            finally:
                server.terminate()
