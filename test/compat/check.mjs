// Holds our CSS, selectors and uses of the platform to the oldest browsers, by MDN's data.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { selectorFeatures, styleFeatures } from './css.mjs';
import { DATA, lacking } from './support.mjs';

/** What the oldest browsers do without, and how that shows. */
const HARMLESS = new Map([
  ['width: stretch', 'A width of 100% stands before it.'],
  ['@media scripting', 'With no script, a fallback is clipped to the box.'],
  ['forced-color-adjust', 'Safari has no forced colours.'],
  ['scrollbar-width', 'A narrow legend shows a scroll bar.'],
  ['resize', 'An iPhone cannot resize the editor.'],
  ['cursor', 'An iPhone has none.'],
  [':selection', "An iPhone's selection has its own colour."],
  ['accent-color', 'Safari has it, but may keep a pale one from its checkboxes.'],
  ['-webkit-mask-composite', 'It stands before the standard form.'],
  ['CSSStyleDeclaration.zoom', 'Where there is no zoom, none is allowed for.'],
]);

/** A property's values go with it. */
const isHarmless = (name) => HARMLESS.has(name) || HARMLESS.has(name.split(': ')[0]);

const isGuarded = ({ parent }) =>
  !!parent.questionDotToken || parent.operatorToken?.kind === ts.SyntaxKind.QuestionQuestionToken;

/** The entry for a member of something built in, which may have it from a base or a mixin. */
function memberFeature(checker, node) {
  const member = node.name.text;
  const declaration = checker.getSymbolAtLocation(node.name)?.declarations?.[0];
  if (!declaration || !/typescript\/lib\//.test(declaration.getSourceFile().fileName)) return [];
  const owner = declaration.parent.name?.text ?? node.expression.getText();
  const name = owner
    .replace(/^WebGL\w*Context\w+$/, 'WebGL2RenderingContext')
    .replace(/^CanvasState$/, 'CanvasRenderingContext2D')
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^\w+\d+\w*Array$/, 'TypedArray');
  const { api, javascript } = DATA;
  const feature = [api[name], javascript.builtins[name], api.Element, api.HTMLElement, api.Window]
    .map((group) => group?.[member] ?? group?.[`${member}_static`])
    .find(Boolean);
  if (/^CSSStyle(Declaration|Properties)$/.test(name) && !feature)
    return [[`CSSStyleDeclaration.${member}`, DATA.css.properties[member]]];
  return [[`${name}.${member}`, feature]];
}

function sourceFeatures(checker, file) {
  const features = [];
  const textOf = (node) =>
    node
      .getText()
      .slice(1, -1)
      // A whole sheet within another is checked in its own file.
      .replace(/\$\{\w+_STYLES\}/g, '')
      .replace(/\$\{[^}]*\}/g, '1');
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css')
      features.push(...styleFeatures(textOf(node.template)));
    if (
      ts.isCallExpression(node) &&
      /\.(matches|closest|querySelector(All)?)$/.test(node.expression.getText())
    )
      features.push(...selectorFeatures(textOf(node.arguments[0])));
    if (ts.isPropertyAccessExpression(node) && !isGuarded(node))
      features.push(...memberFeature(checker, node));
    ts.forEachChild(node, visit);
  };
  visit(file);
  return features;
}

const problemsIn = (features) => [
  ...new Set(
    features.flatMap(([name, feature, prefixes]) => {
      const browsers = lacking(feature, prefixes);
      return browsers.length && !isHarmless(name) ? `${name} is not in ${browsers.join(', ')}` : [];
    }),
  ),
];

const SAMPLE = 'test/compat/too-new.ts';
const { options, fileNames } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
const program = ts.createProgram([...fileNames, SAMPLE], options);
const problemsOf = (name) =>
  problemsIn(sourceFeatures(program.getTypeChecker(), program.getSourceFile(name)));

assert.deepEqual(
  problemsOf(SAMPLE).map((problem) => problem.split(' is ')[0]),
  [
    ':has',
    ':state',
    'grid-template-columns: subgrid',
    'lh',
    'mask',
    'relative colours',
    'nesting',
    'URL.parse',
    'Element.checkVisibility',
    'ARIAMixin.ariaLabel',
    'ElementInternals.states',
  ],
  'The check must find what is too new.',
);

const STYLESHEET = 'dist/cdn/gl-figures.css';
const problems = [
  ...fileNames.filter((name) => !name.includes('/vendor/')).map((name) => [name, problemsOf(name)]),
  [STYLESHEET, problemsIn(styleFeatures(readFileSync(STYLESHEET, 'utf8')))],
].flatMap(([name, found]) => found.map((problem) => `${name}: ${problem}`));
console.log(problems.join('\n') || 'Nothing is too new for the oldest browsers.');
process.exitCode = problems.length ? 1 : 0;
