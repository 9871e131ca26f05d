"""The report's style sheet, which adds to that of every page."""

from derivations.checking.findings import TONES
from exact.page import html

_ARTICLE = """
body{max-width:46rem;margin:1.2rem auto 9rem}
header{background:var(--panel);padding:.8rem 1rem;border-radius:.4rem;font-size:.92rem}
header h1{font-size:1.1rem;margin:0}header p,nav{margin:.4rem 0 0}
nav,.key{display:flex;flex-wrap:wrap;gap:.2rem 1.1rem;align-items:baseline}nav a{min-width:0}
header .key{border-top:1px solid var(--rule);margin-top:.7rem;padding-top:.6rem}
article{line-height:1.65}article :is(h1,h2,h3){line-height:1.25}h3{font-size:1.12rem}h5,h6{font-size:.92rem}
article p{white-space:pre-line}li>p{margin:.25rem 0}ul,ol{padding-left:1.7rem}.continued{list-style:none}
.file{margin-top:3rem;border-bottom:2px solid;font-weight:600}
.cell{border-top:1px solid var(--rule);font-size:.75rem;text-align:right;margin-bottom:-.8rem}
.scrolls{overflow-x:auto;margin:1rem 0;width:max-content;min-width:100%;max-width:calc(50vw + 50% - 1.2rem)}
.scrolls table{margin:0}td,th{text-align:left;white-space:pre}
th{white-space:pre-line;vertical-align:bottom}.long{white-space:pre-line;min-width:11rem}
.notes td{padding:0;white-space:normal}tr:has(+.notes)>*{border-bottom:0}
.display{white-space:pre-wrap;tab-size:2;margin:1rem 0;padding:0 1.5rem;font:1.1rem/1.8 Cambria,Georgia,serif}
pre,.check{background:var(--panel);border-radius:.3rem;padding:.6rem .8rem;margin:1rem 0}
pre,code{font:.88rem/1.7 ui-monospace,Menlo,Consolas,monospace}
:not(.check>div)>code{background:var(--panel);border-radius:.2rem;padding:.1em 0}
blockquote{margin:0;padding:.01rem 0 .01rem 1rem;border-left:3px solid #8886}blockquote p{margin:.5rem 0}
.check>div{display:flex;justify-content:space-between;align-items:baseline;gap:1rem}
.check code{white-space:pre-wrap;min-width:0}.check>div>small{flex:none}
"""
# Each kind of figure has its own line or sign, so that none is told by colour alone.
_FIGURES = """
mark{background:none;color:inherit;text-decoration:underline 1px #8886;text-underline-offset:.25em}
mark.exact,mark.rounded{color:inherit}mark.unchecked{opacity:1}
mark.skipped{text-decoration:underline dotted 2px #888}mark.unchecked{text-decoration:underline dashed 2px #888}
mark.conditional{text-decoration:underline double 1px}
mark.unchecked::after{content:"?"}mark.conditional::after{content:"if"}
mark::after{display:inline-block;font:700 .7rem/1 system-ui,sans-serif;vertical-align:super;margin-left:.2em}
mark>small{font:.75rem system-ui,sans-serif;border-left:1px solid;margin-left:.4em;padding-left:.3em;white-space:pre}
mark.wrong{text-decoration:none;border:2px solid;border-radius:.25rem;padding:0 .2em;background:#d9480f1a}
mark[tabindex]{cursor:help}mark[tabindex]:is(:hover,:focus){background:#8883}
[id^=error]{scroll-margin:30vh 4rem}mark:has(:target){outline:3px solid;outline-offset:2px}
.note{display:block;box-sizing:border-box;margin:.35rem 0 .6rem;padding:.3rem .7rem;border-left:4px solid;
font:.88rem/1.45 system-ui,sans-serif;white-space:normal;overflow-wrap:anywhere;opacity:1}
.note.wrong{background:#d9480f1a}.note>span,.note small{color:var(--ink);font-weight:400}
.note small{opacity:.7;margin-right:.3em}.formula{display:block;overflow-x:auto;padding:.25rem 0}
.notes .note{position:sticky;left:0;max-width:min(46rem,100vw - 2.4rem)}
"""
# A tip takes its sides from the page and not from its figure, so no table clips it and no screen is too narrow.
_TIPS = """
main{position:relative}
.tip{display:none;position:absolute;left:0;right:0;z-index:1;margin-top:.2rem;color:var(--ink);
background:var(--paper);border:1px solid #888;border-radius:.3rem;box-shadow:0 .2rem .8rem #0004}
.tip .note{margin:0}mark:is(:hover,:focus-within)>.tip{display:block}
mark:hover:not(:focus-within)>.tip{z-index:2;pointer-events:none}
"""
_PRINT = """
@media print{:root{color-scheme:light;--ink:#000;--paper:#fff;--panel:#f5f5f5;--rule:#ccc;--link:#000}
body{max-width:none;margin:0;font-size:11pt}.key>small{display:none}
.scrolls{overflow:visible;width:auto}td,th,pre{white-space:pre-wrap}.long{min-width:0}.notes .note{max-width:none}
td,th{padding:.2rem .3rem;font-size:9pt}tr,.note{break-inside:avoid}
h1,h2,h3,h4,tr:has(+.notes){break-after:avoid}mark>.tip{display:none!important}}
"""
_VERDICTS = "".join(f".{verdict}{{{html.TONES[tone]}}}" for verdict, tone in TONES.items())

STYLE = _ARTICLE + _VERDICTS + _FIGURES + _TIPS + _PRINT
