import { parseAst, Visitor, type Plugin, type Rolldown } from 'vite';

type Chunks = Record<string, Rolldown.RenderedChunk>;

/** A chunk and all that it imports, however indirectly. */
function graphOf(name: string, chunks: Chunks): Set<string> {
  const graph = new Set([name]);
  for (const each of graph) chunks[each].imports.forEach((imported) => graph.add(imported));
  return graph;
}

/**
 * Makes each `import()` ask for the chunks that its own chunk shares with others too, where a
 * browser would find them a round trip later. Vite does this for a site with `<link>`s, which a
 * guest's script should not add to a page, and which a policy with a nonce would refuse.
 */
export const parallelImports: Plugin = {
  name: 'parallel-imports',
  renderChunk(code, { fileName }, _, { chunks }) {
    const loaded = graphOf(fileName, chunks);
    const edits: { start: number; end: number; names: string[] }[] = [];
    new Visitor({
      ImportExpression({ source, start, end }) {
        if (source.type !== 'Literal') return;
        const graph = graphOf(`${source.value}`.replace('./', ''), chunks);
        const names = [...graph].filter((name) => !loaded.has(name));
        if (names.length > 1) edits.unshift({ start, end, names });
      },
    }).visit(parseAst(code));
    return edits.reduce((text, { start, end, names }) => {
      const imports = names.map((name) => `import("./${name}")`);
      return `${text.slice(0, start)}Promise.all([${imports}]).then(([chunk]) => chunk)${text.slice(end)}`;
    }, code);
  },
};
