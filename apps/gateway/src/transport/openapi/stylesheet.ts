export const stylesheet = `
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f6f7f9; --line: #e2e5ea; --text: #1a1d23; --muted: #5b6472; --link: #3a4fd0;
  --get: #0b7043; --post: #3a4fd0; --put: #8f5200; --delete: #b4232b;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111317; --panel: #181b21; --line: #2a2f38; --text: #e6e8ec; --muted: #9ba4b2; --link: #97a7ff;
    --get: #5fd39a; --post: #97a7ff; --put: #f0b45c; --delete: #ff8d8d;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.55 system-ui, sans-serif; }
a { color: var(--link); text-underline-offset: 2px; }
code, pre, .type, h3 { font-family: var(--mono); }
code { font-size: .88em; overflow-wrap: anywhere; }
p { margin: .4rem 0; }

nav {
  position: fixed; inset: 0 auto 0 0; width: 17rem; padding: 1.25rem .75rem 2rem; overflow-y: auto;
  background: var(--panel); border-right: 1px solid var(--line);
}
nav a {
  display: flex; align-items: baseline; gap: .4rem; padding: .15rem .5rem; border-radius: 6px;
  color: inherit; font-size: 13.5px; text-decoration: none;
}
nav a:hover { background: var(--line); }
nav .brand { font-size: 16px; font-weight: 650; }
nav p { margin: 1.1rem .5rem .25rem; font-size: 13px; font-weight: 650; }
nav .method { flex: 0 0 2.7rem; font-size: 10px; }

main { max-width: 78rem; margin-left: 17rem; padding: 2.5rem 3rem 6rem; }
h1 { margin: 0; font-size: 2rem; letter-spacing: -.02em; }
h2 { margin: 3.5rem 0 1rem; font-size: 1.45rem; letter-spacing: -.01em; }
h3 { margin: 0; font-size: 1.05rem; }
h3 a { color: inherit; text-decoration: none; }
h4 { margin: 1.25rem 0 .35rem; font-size: .9rem; }
article { padding: 1.75rem 0; border-top: 1px solid var(--line); }
article:target > h3 { color: var(--link); }
.lead { color: var(--muted); font-size: 1.1rem; }
.links { display: flex; flex-wrap: wrap; gap: 1.25rem; margin: 1rem 0; }
.conventions { margin: 1.5rem 0 0; padding: 1rem 1.25rem 1rem 2.25rem; background: var(--panel); border-radius: 10px; }
.conventions li + li { margin-top: .3rem; }
.columns { display: grid; grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); gap: 2.5rem; }
.route { display: flex; align-items: baseline; gap: .6rem; }
.method { font: 700 12px var(--mono); }
.get { color: var(--get); } .post { color: var(--post); } .put { color: var(--put); } .delete { color: var(--delete); }
pre {
  margin: .4rem 0; padding: 1rem; background: var(--panel); border: 1px solid var(--line); border-radius: 10px;
  font-size: 12.5px; white-space: pre-wrap; overflow-wrap: anywhere;
}

.fields { margin: 0; padding: 0; list-style: none; }
.fields > li { padding: .4rem 0; }
.fields > li + li { border-top: 1px solid var(--line); }
.fields p { margin: .1rem 0 0; font-size: 14px; }
.field { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .6rem; }
.name { font-weight: 650; }
.type, .note { color: var(--muted); font-size: 12.5px; font-weight: 400; }
.value { color: var(--get); }
.required { color: var(--put); font-size: 12.5px; }
summary { color: var(--link); cursor: pointer; font-size: 13px; }
details > .fields { margin: .3rem 0; padding-left: 1rem; border-left: 2px solid var(--line); }

@media (max-width: 1150px) { .columns { grid-template-columns: minmax(0, 1fr); gap: .5rem; } }
@media (max-width: 800px) {
  nav { position: static; width: auto; max-height: 14rem; border: 0; }
  main { margin: 0; padding: 1.5rem 1rem; }
}
`;
