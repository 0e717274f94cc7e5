// Answers Flutter's requests for Noto fonts with those that launch/fonts.py found.
// The server's page runs this too, as a plain script.
//
// Flutter asks for a family in slices, many at once, and keeps a copy of each answer. Our fonts are
// whole and up to 20 MB, so a page gets each of them once, and the small stock font after that.
{
  const plainFetch = globalThis.fetch.bind(globalThis);
  const given = new Set();
  let index;

  const wholeFont = async (folder, family) => {
    index ??= plainFetch(`${folder}index.json`).then((response) => response.json());
    const name = (await index)[family];
    if (!name || given.has(name)) return;
    given.add(name);
    const response = await plainFetch(folder + encodeURIComponent(name));
    if (response.ok) return new Response(await response.arrayBuffer());
  };

  globalThis.fetch = async (resource, ...rest) => {
    const [, home, family] = /^(.*)assets\/fonts\/(noto\w+)\//.exec(resource) ?? [];
    const font = family && (await wholeFont(`${home}fallback-fonts/`, family).catch(console.warn));
    return font ?? plainFetch(resource, ...rest);
  };
}
