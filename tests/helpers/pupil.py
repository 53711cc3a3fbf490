"""A pupil at the workshop's page, who has only keys and a mouse."""

from playwright.sync_api import expect

PATIENCE = 60_000  # milliseconds, for a second Python to start on a busy computer
DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector(".cm-content, .hub").dispatchEvent(event);
}"""


class Pupil:
    def __init__(self, tab):
        self.tab, self.keys = tab, tab.keyboard

    def read(self, file="game.py"):
        return self.tab.evaluate("file => lanterne.read(file)", file)

    def write(self, text, file="game.py"):
        self.tab.evaluate("([file, text]) => lanterne.write(file, text)", [file, text])

    def report(self):
        return self.tab.evaluate("lanterne.report()")

    def until(self, condition):
        """`condition` is JavaScript, in which `state`, `tuning` and `ticks` are the report's."""
        self.tab.evaluate(f"""async () => {{
            for (const end = Date.now() + {PATIENCE}; Date.now() < end; ) {{
                const {{state, tuning, ticks, outcome}} = await lanterne.report();
                if ({condition}) return;
                await new Promise((resolve) => setTimeout(resolve, 30));
            }}
            throw new Error(JSON.stringify(await lanterne.report()));
        }}""")

    def click(self, name):
        self.tab.get_by_role("button", name=name, exact=True).last.click()

    def go_to_end_of(self, text):
        """Of the last line that has it."""
        self.tab.locator(".cm-line", has_text=text).last.click(position={"x": 8, "y": 8})
        self.keys.press("End")

    def drop(self, name, content):
        self.tab.evaluate(DROP, [name, list(content)])

    def download(self, doing):
        with self.tab.expect_download() as started:
            doing()
        return started.value.suggested_filename, started.value.path()

    def sees(self, selector, text=""):
        expect(self.tab.locator(selector, has_text=text).first).to_be_visible(timeout=PATIENCE)
