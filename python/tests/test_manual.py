"""The Python code in the manual. `tests/it/manual.rs` runs its commands."""

import re
import socket
import subprocess
import sys

from conftest import ROOT, Command


def code(page: str) -> str:
    """Join the Python blocks of a page."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(r"^```python.*?\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert blocks
    return "\n".join(blocks)


def test_the_reference_page_runs() -> None:
    subprocess.run([sys.executable, "-c", code("reference/python.md")], check=True)


def test_the_stand_in_assistant_of_the_tutorial_answers(command: Command) -> None:
    with socket.create_server(("localhost", 0)) as free:
        port = free.getsockname()[1]
    assistant = code("tutorials/test-an-assistant.md").replace("8000", str(port))
    with subprocess.Popen([sys.executable, "-c", assistant]) as server:
        try:
            # The command retries until the server listens.
            done = command(f"simulate --service shop --agent openai:a --agent-url http://localhost:{port}/v1 -n 2")
        finally:
            server.terminate()
    printed = done.stdout + done.stderr
    assert done.returncode == 0, printed
    assert "gave_up" in printed
