const STENCIL_ON = 'gl.enable(gl.STENCIL_TEST);';
const BIG_TRIANGLE = 'triangles(-0.6, -0.7, 0,  0.6, -0.7, 0,  0, 0.7, 0);';

const outline = (shape: string, draw: string, remark: string) => `${STENCIL_ON}

// Draw the ${shape}, and write 1 wherever it lands.
gl.stencilFunc(gl.ALWAYS, 1, 0xFF);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.REPLACE);
color(1, 0, 0);
${draw}

// Draw it again a little larger, except on the 1s.
// ${remark}
gl.stencilFunc(gl.NOTEQUAL, 1, 0xFF);
gl.stencilMask(0x00);
scale(1.05);
color(0, 0, 1);
${draw}`;

const clippedCube = (remark: string, setUp = '') => `gl.enable(gl.DEPTH_TEST);
${STENCIL_ON}

// ${remark}
gl.stencilFunc(gl.ALWAYS, 0x0F, 0xFF);
gl.stencilOp(gl.KEEP, gl.REPLACE, gl.INVERT);
clipPlane(0.5, 1, 0.8, 0.25);
${setUp}faceColors();
cube();

gl.disable(gl.DEPTH_TEST);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);`;

// The cube's +z face is red, as the cap is, so these lessons turn it to the back.
const CAPPED_CUBE = clippedCube(
  'Draw the clipped cube, back faces too. Through the cut\n// only one face is seen, which inverts 0x00 to 0xFF.',
  'rotate(180, 0, 1, 0);\n',
);

const CAP = `// Paint the cap on the pixels that hold 0xFF.
gl.stencilFunc(gl.EQUAL, 0xFF, 0xFF);
color(1, 0, 0);
cover();`;

const UPRIGHT = 'rect(-0.5, -1, 0, 1);';
const LEVEL = 'rect(-1, 0, 1, 0.5);';

const RED_ON_BLACK = `// Start from opaque black.
gl.clearColor(0, 0, 0, 1);
gl.clear(gl.COLOR_BUFFER_BIT);

// The second pair of factors keeps the picture opaque.
gl.enable(gl.BLEND);
gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA,
                     gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
color(1, 0, 0, 0.5);`;

const counting = (caption: string, bars: string) => `${RED_ON_BLACK}
${STENCIL_ON}

// ${caption}
gl.colorMask(false, false, false, false);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.INCR);
${bars}
gl.colorMask(true, true, true, true);`;

const BOTH_COUNTED = counting(
  'Count the upright bar, with colour off.',
  `${UPRIGHT}\n// Count the level bar. The overlap now holds 2.\n${LEVEL}`,
);

/** The ready lessons, in the order that they build on each other. */
export const PRESETS = {
  'default-value': `${STENCIL_ON}

// The stencil starts at 0, so a test for 0 passes everywhere.
// With any other reference the triangle disappears.
gl.stencilFunc(gl.EQUAL, 0x00, 0xFF);
color(1, 0, 0);
${BIG_TRIANGLE}`,

  'read-mask': `${STENCIL_ON}

// The mask keeps only the low four bits of both sides,
// so 0xF0 equals the stored 0x00 and the triangle is drawn.
gl.stencilFunc(gl.EQUAL, 0xF0, 0x0F);
color(1, 0, 0);
${BIG_TRIANGLE}`,

  'cut-out': `${STENCIL_ON}

// 0x0F is greater than the stored 0, so the small triangle
// passes and leaves 0x0F behind.
gl.stencilFunc(gl.GREATER, 0x0F, 0xFF);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.REPLACE);
color(1, 0, 0);
triangles(0, 0, 0,  0, 0.5, 0,  0.5, 0, 0);

// Wipe the colour. The stencil keeps the triangle's shape.
gl.clear(gl.COLOR_BUFFER_BIT);

// A larger triangle fails on the marked pixels, so only the
// part that frames them is drawn.
gl.stencilFunc(gl.NOTEQUAL, 0x0F, 0xFF);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
color(0, 1, 0);
triangles(-0.1, -0.1, 0,  -0.1, 0.6, 0,  0.6, -0.1, 0);`,

  outline: outline('square', 'rect(-0.5, -0.5, 0.5, 0.5);', 'Only a border is left.'),

  'broken-outline': outline(
    'triangle',
    'triangles(-0.5, -0.5, 0,  -0.5, 0.5, 0,  0.5, -0.5, 0);',
    'The long side runs through the centre of scaling,\n// so it stays put and gets no border.',
  ),

  cap: `${CAPPED_CUBE}\n\n${CAP}`,

  'cap-alone': `${CAPPED_CUBE}

// Wipe the colour, to see what the stencil alone has found.
gl.clear(gl.COLOR_BUFFER_BIT);

${CAP}`,

  'draw-order': `${clippedCube(
    'Draw the clipped cube, +z first and +x last. Where two\n// faces overlap, the result depends on which came first.',
    "faceOrder('+z', '-z', '-x', '-y', '+y', '+x');\n",
  )}

// Orange: the near face came first. The far one then
// failed the depth test and wrote 0x0F.
gl.stencilFunc(gl.EQUAL, 0x0F, 0xFF);
color(1, 0.6, 0.1);
cover();

// Slate: the far face came first, so both passed and
// inverted twice. That is 0x00, like the empty background.
gl.stencilFunc(gl.EQUAL, 0x00, 0xFF);
color(0.36, 0.42, 0.54);
cover();

// Only depth can tell the two apart: wipe the pixels that
// are still at the far plane.
gl.enable(gl.DEPTH_TEST);
gl.depthFunc(gl.LEQUAL);
color(0, 0, 0, 0);
rect(-1, -1, 1, 1, 1);`,

  source: `${RED_ON_BLACK}

// With no stencil, blend the upright bar.
${UPRIGHT}
// Blend the level bar. The overlap gets red twice.
${LEVEL}`,

  'source-dst-alpha': `// Keep the opacity in the buffer: clear its alpha to a half.
gl.clearColor(0, 0, 0, 0.5);
gl.clear(gl.COLOR_BUFFER_BIT);

// Blend the upright bar by the buffer's alpha, not its own.
gl.enable(gl.BLEND);
gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, gl.DST_ALPHA);
color(1, 0, 0, 0.5);
${UPRIGHT}
// Blend the level bar. The overlap gets red twice.
${LEVEL}

// Make the picture opaque, so that nothing shows through.
gl.colorMask(false, false, false, true);
gl.clearColor(0, 0, 0, 1);
gl.clear(gl.COLOR_BUFFER_BIT);`,

  union: `${RED_ON_BLACK}
${STENCIL_ON}

// Draw the upright bar where the stencil is 0, and count it.
gl.stencilFunc(gl.EQUAL, 0, 0xFF);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.INCR);
${UPRIGHT}
// The level bar fails in the overlap, which is blended once.
${LEVEL}`,

  difference: `${counting('Count the level bar, with colour off.', LEVEL)}

// Draw the upright bar only where nothing was counted.
gl.stencilFunc(gl.EQUAL, 0, 0xFF);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
${UPRIGHT}`,

  xor: `${BOTH_COUNTED}

// Draw the upright bar where the count is odd, and zero it.
gl.stencilFunc(gl.EQUAL, 1, 0x01);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.ZERO);
${UPRIGHT}
// Do the same with the level bar. The overlap stays black.
${LEVEL}`,

  intersect: `${BOTH_COUNTED}

// Draw either bar where the count is 2, and zero it.
gl.stencilFunc(gl.EQUAL, 2, 0x03);
gl.stencilOp(gl.KEEP, gl.KEEP, gl.ZERO);
${UPRIGHT}`,
};

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
