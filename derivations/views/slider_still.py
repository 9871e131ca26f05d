"""What a saved notebook keeps of its sliders, which work only while their kernel runs.

JupyterLab shows an error in place of a widget whose kernel has gone, whatever else that output holds. So the
pictures go in a second output, whose style sheet shows whichever of the two is of use. A viewer that does
not trust the notebook drops both the widget and the style sheet, and so shows the pictures.
"""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from string import Template

_HINT = "Run this cell to get the sliders."
_PAGE = Template("""<style>
body:has($live) :is(.still-$name, .jp-OutputArea-child:has(.still-$name)),
.jp-OutputArea-child:has(+ * .still-$name):not(:has($live)) { display: none !important; }
</style>
<div class="still-$name tex2jax_ignore mathjax_ignore"><p>$setting. <i>$hint</i></p><p>$readout</p>$images</div>""")


def still(name: str, setting: str, readout: str, pictures: Sequence[bytes]) -> dict[str, str]:
    """The output that stands in for a widget, by MIME type.

    Args:
        name: A CSS class that only this widget has.
        setting: Where its sliders stand, as text.
        readout: Its result, as HTML.
        pictures: Its pictures, as PNG.
    """
    encoded = [b64encode(picture).decode() for picture in pictures]
    images = [
        f'<img src="data:image/png;base64,{png}" width="440" alt="A plot of the model">' for png in encoded
    ]
    page = _PAGE.substitute(
        name=name,
        live=f".{name}:not(.jupyter-widgets-disconnected)",
        setting=escape(setting),
        hint=_HINT,
        readout=readout,
        images=" ".join(images),
    )
    output = {"text/html": page, "text/plain": f"{setting}. {_HINT}"}
    if encoded:
        output["image/png"] = encoded[0]  # For formats without HTML, such as PDF.
    return output
