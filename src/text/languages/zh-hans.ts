// Simplified Chinese, translated by a model. docs/languages.md has the terms, and how to correct it.
import type { Language } from '../messages.js';

export default {
  locale: 'zh-Hans',
  decimalMark: '.',
  messages: {
    // embed
    'This page loads files only from its own site, {0}.': '本页只从它所在的网站 {0} 加载文件。',
    'This figure needs Chrome 111, Firefox 115, Safari 16.4 or a later one.':
      '此图示需要 Chrome 111、Firefox 115、Safari 16.4 或更新的版本。',
    'The address names no figure. It should end as #element=section-cube does.':
      '地址中没有指明图示。它的结尾应类似 #element=section-cube。',
    'The address sets {0}, which this figure does not have.':
      '地址中设置了 {0}，但此图示没有这一项。',

    // figures/alpha-model
    surface: '表面',
    'Blend the triangles by the depth of their middles, farthest first.':
      '按三角形中心的深度，由远及近混合各三角形。',
    'Blend the triangles in the order that the model has them.': '按模型中原有的顺序混合各三角形。',
    Method: '方法',
    Alpha: 'Alpha',
    'Three translucent rings that pass through each other, drawn by the {0} method.':
      '三个相互穿插的半透明圆环，用“{0}”方法绘制。',
    'A translucent {0}, drawn by the {1} method.': '半透明的{0}，用“{1}”方法绘制。',
    model: '模型',
    peel: '深度剥离',
    weighted: '加权混合',
    sorted: '排序',
    unsorted: '不排序',
    rings: '圆环组',

    // figures/cutter
    'Arrow keys move the brush, and with Shift they erase. Space erases once, Control+Z undoes, and Escape hides the brush.':
      '方向键移动画笔，同时按住 Shift 则擦除。空格键擦除一次，Ctrl+Z 撤销，Esc 隐藏画笔。',
    'A layer with no cuts.': '一个没有镂空的图层。',
    'A layer with 1 cut.': '一个有 1 处镂空的图层。',
    'A layer with {0} cuts.': '一个有 {0} 处镂空的图层。',
    'A landscape with no cuts.': '一幅没有镂空的风景画。',
    'A landscape with 1 cut.': '一幅有 1 处镂空的风景画。',
    'A landscape with {0} cuts.': '一幅有 {0} 处镂空的风景画。',
    'A hard brush {0} pixels wide erases holes in it.': '宽 {0} 像素的硬边画笔在上面擦出孔洞。',
    'A soft brush {0} pixels wide erases holes in it.': '宽 {0} 像素的柔边画笔在上面擦出孔洞。',
    'An image brush {0} pixels wide erases holes in it.': '宽 {0} 像素的图像画笔在上面擦出孔洞。',
    Brush: '画笔',
    image: '图像',
    Size: '大小',
    'It must be hard, soft, or url(...) with the address of an image.':
      '必须是 hard、soft，或含有图像地址的 url(...)。',
    'It must be x y pairs of numbers from 0 to 1, and at most 100,000 of them.':
      '必须是由 0 到 1 的数组成的 x y 数对，最多 100,000 对。',
    'It must be strokes separated by ";", each "brush diameter: x y, x y", with at most 100,000 dabs.':
      '必须是用“;”分隔的笔画，每笔写作“画笔 直径: x y, x y”，最多 100,000 个笔触。',
    hard: '硬边',
    soft: '柔边',
    'Store the layer, with any older holes, with blending off.':
      '关闭混合，写入图层及其已有的孔洞。',
    layer: '图层',
    "Erase: each dab scales the layer by one minus the brush's alpha.":
      '擦除：每个笔触都把图层乘以（1 − 画笔的 alpha）。',
    dab: '笔触',
    cursor: '光标',
    'Draw the same brush as the cursor, with ordinary blending.':
      '用普通混合绘制同一支画笔，作为光标。',

    // figures/explorer
    'At {0}, {1}. Source {2}. Destination {3}. Result {4}.':
      '位置 {0}, {1}。源 {2}。目标 {3}。结果 {4}。',
    'WebGPU has one blend constant, so it cannot pair {0} with {1}.':
      'WebGPU 只有一个混合常量，因此 {0} 不能与 {1} 同用。',
    'WebGL refuses {0} with {1}.': 'WebGL 不允许 {0} 与 {1} 同用。',
    'Both inputs are premultiplied: their red, green and blue are times alpha.':
      '两个输入都已预乘：红、绿、蓝都乘过 alpha。',
    "So the source's RGB is times {0} already.": '因此源的 RGB 已事先乘以 {0}。',
    'Arrow keys choose the pixel that the formula is for. Shift makes the steps small, and Escape lets go of it.':
      '方向键选择公式所对应的像素。按住 Shift 可微调，Esc 取消选择。',
    Source: '源',
    Destination: '目标',
    Result: '结果',
    'Every pair of factors': '所有因子组合',
    'Source factors run down, destination factors across. C is colour and A is alpha, of the source (s), destination (d) or constant (c).':
      '纵向是源因子，横向是目标因子。C 表示颜色，A 表示 alpha；下标表示源（s）、目标（d）或常量（c）。',
    'At {0}, {1}': '位置 {0}, {1}',
    Calls: '调用',
    Copy: '复制',
    'Source colour': '源颜色',
    'Destination colour': '目标颜色',
    picture: '图片',
    colour: '颜色',
    Preset: '预设',
    custom: '自定义',
    over: '正常',
    additive: '相加',
    multiply: '正片叠底',
    screen: '滤色',
    erase: '擦除',
    Premultiply: '预乘',
    'Separate alpha': '单独设置 alpha',
    'Source factor': '源因子',
    'Destination factor': '目标因子',
    Equation: '混合方程',
    'Source alpha factor': '源 alpha 因子',
    'Destination alpha factor': '目标 alpha 因子',
    'Alpha equation': 'Alpha 方程',
    Constant: '常量',
    'Constant colour': '常量颜色',
    Filter: '过滤',
    'A source blended into a landscape with {0}.': '用 {0} 把源混合到风景画中。',
    'A source blended into a destination with {0}.': '用 {0} 把源混合到目标中。',
    'A sun with translucent haloes blended into a landscape with {0}.':
      '用 {0} 把带半透明光晕的太阳混合到风景画中。',
    'A sun with translucent haloes blended into a destination with {0}.':
      '用 {0} 把带半透明光晕的太阳混合到目标中。',
    'Both are premultiplied.': '两者都已预乘。',
    '{0} ignores the factors.': '{0} 会忽略因子。',
    '{0} ignores the colour factors.': '{0} 会忽略颜色因子。',
    '{0} ignores the alpha factors.': '{0} 会忽略 alpha 因子。',
    nearest: '最近邻',
    linear: '线性',
    'Source factors by destination factors': '源因子与目标因子对照表',
    'Store the destination, with blending off.': '关闭混合，写入目标图像。',
    destination: '目标',
    'Blend the source into it.': '把源混合进去。',
    source: '源',

    // figures/grid
    'It must be {0} bytes: four for each of {1} cubes.':
      '必须是 {0} 个字节：{1} 个立方体，每个四字节。',
    'It must be from 0 to 255.': '必须在 0 到 255 之间。',
    'cube {0}': '立方体 {0}',
    'Cubes drawn': '已绘制的立方体',
    'Previous cube': '上一个立方体',
    'Play the cubes': '逐个播放立方体',
    'Stop playing the cubes': '停止播放立方体',
    'Next cube': '下一个立方体',
    Sorted: '排序',
    'Sort by': '排序依据',
    distance: '距离',
    depth: '深度',
    'in order': '按顺序',
    Spacing: '间距',
    'A grid of {0} by {1} by {2} translucent cubes, drawn by the {3} method.':
      '{0} × {1} × {2} 个半透明立方体组成的阵列，用“{3}”方法绘制。',
    'A grid of {0} by {1} by {2} translucent cubes, drawn unsorted, so that near cubes wrongly hide the ones behind them.':
      '{0} × {1} × {2} 个半透明立方体组成的阵列，未经排序就绘制，因此近处的立方体错误地遮住了后面的立方体。',
    'A grid of {0} by {1} by {2} translucent cubes, drawn sorted far to near by depth.':
      '{0} × {1} × {2} 个半透明立方体组成的阵列，按深度排序，由远及近绘制。',
    'A grid of {0} by {1} by {2} translucent cubes, drawn sorted far to near by distance.':
      '{0} × {1} × {2} 个半透明立方体组成的阵列，按距离排序，由远及近绘制。',
    'It must be one whole number or three (nx ny nz), for 1 to 1,000,000 cubes in all.':
      '必须是一个或三个整数（nx ny nz），立方体总数为 1 到 1,000,000。',
    'It must be an array of four bytes (RGBA, 0 to 255) for each cube.':
      '必须是数组，每个立方体占四个字节（RGBA，0 到 255）。',
    'It must be a whole number from 0.': '必须是不小于 0 的整数。',
    'Submits one point for each cube, whose shader finds the face under each pixel.':
      '每个立方体只提交一个点，由着色器求出各像素处的面。',
    'Blend the cubes in index order. A near cube drawn early fills the depth buffer and hides those behind it.':
      '按索引顺序混合立方体。先画的近处立方体会写入深度缓冲区，遮住它后面的立方体。',
    'Blend the cubes by the view-space depth of their centres, farthest first.':
      '按立方体中心在观察空间中的深度，由远及近混合。',
    'Blend the cubes from far to near, so that each is laid over everything behind it.':
      '由远及近混合立方体，使每一个都叠在它后面的所有内容之上。',
    cubes: '立方体',
    'Submits the three faces of each cube that are towards the eye.':
      '每个立方体只提交朝向视点的三个面。',

    // figures/lab
    'It must be an STL, OBJ, glTF or GLB model, not flat shapes.':
      '必须是 STL、OBJ、glTF 或 GLB 模型，不能是平面图形。',
    'A program can have {0} textures and models at most.': '一个程序最多只能有 {0} 个纹理和模型。',
    "This program may fetch only from the page's own site, so not {0}.":
      '此程序只能从本页所在的网站获取文件，因此不能获取 {0}。',
    'A texture must have pixels, as a PNG or JPEG has, and not be SVG or a web page.':
      '纹理必须像 PNG 或 JPEG 那样由像素构成，不能是 SVG 或网页。',
    'It must be a number.': '必须是数字。',
    'It must be a number that GL can hold.': '必须是 GL 能表示的数。',
    'It must be true or false.': '必须是 true 或 false。',
    'It must be text in quotation marks.': '必须是带引号的文本。',
    'It must be an array, such as [1, 2, 3].': '必须是数组，例如 [1, 2, 3]。',
    'It must be the name of a function, without "()".': '必须是函数名，不带“()”。',
    'It must be one of {0}.': '必须是以下之一：{0}。',
    'Argument {0} of {1} cannot be {2}.': '{1} 的第 {0} 个参数不能是 {2}。',
    'Argument {0} of {1} cannot be empty.': '{1} 的第 {0} 个参数不能为空。',
    triangles: '三角形',
    'Draw triangles.': '绘制多个三角形。',
    triangle: '三角形',
    'Draw a triangle.': '绘制三角形。',
    'A call of {0} takes 9 numbers for each triangle (x, y, z of three corners), not {1}.':
      '调用 {0} 时每个三角形需要 9 个数（三个顶点的 x、y、z），而不是 {1} 个。',
    'Draws a flat rectangle between two corners.': '以两个对角绘制平面矩形。',
    rectangle: '矩形',
    'Draw a rectangle.': '绘制矩形。',
    'Draws a flat disc. It stays round, with its radius in the units of y.':
      '绘制平面圆盘。它始终是正圆，半径采用 y 的单位。',
    "A circle's radius cannot be negative.": '圆的半径不能为负。',
    circle: '圆',
    'Draw a circle.': '绘制圆。',
    'Draws flat triangles, wound as they are given.': '按给定的环绕顺序绘制平面三角形。',
    'Draws over the whole picture at z 0, whatever the transform.':
      '在 z = 0 处覆盖整个画面，不受变换影响。',
    'Draw over the whole picture.': '覆盖整个画面。',
    'WebGL cannot draw with different stencil references or masks for front and back faces. Draw twice, culling each kind of face in turn.':
      'WebGL 绘制时，正面和背面不能使用不同的模板参考值或掩码。请绘制两次，每次剔除其中一种面。',
    'A program can have {0} inputs at most.': '一个程序最多只能有 {0} 个输入。',
    "Gives the number that the reader's slider is at.": '返回读者的滑块当前所指的数。',
    'It must be above the least value.': '必须大于最小值。',
    'It must be a number from {0} to {1}.': '必须是 {0} 到 {1} 之间的数。',
    'It must be above 0.': '必须大于 0。',
    "Gives whether the reader's checkbox is ticked.": '返回读者是否勾选了复选框。',
    'Gives the value that the reader has picked from a list, or else the first.':
      '返回读者从列表中选出的值；未选择时返回第一个。',
    'A choice needs a label, and from 1 to {0} values.':
      '选项列表需要一个标签，以及 1 到 {0} 个值。',
    "The light's direction cannot be (0, 0, 0).": '光的方向不能是 (0, 0, 0)。',
    'It must be 1 for a point, or 0 for a direction.': '必须是 1（点光源）或 0（平行光）。',
    "Or it can be an image's address, such as crate.png.": '也可以是图像的地址，例如 crate.png。',
    'shadow volume': '阴影体',
    'Draw a shadow volume.': '绘制阴影体。',
    'Colours later draws, from 0 to 1. It is white at first.':
      '设置后续绘制的颜色，取值 0 到 1。初始为白色。',
    'Gives the cube six colours, until the next color.': '给立方体六种颜色，直到下一次调用 color。',
    'Multiplies later draws by an image, or by checker, wood, bricks, grass or window. With no arguments, it ends that.':
      '把后续绘制乘以一幅图像，或 checker、wood、bricks、grass、window 之一。不带参数则取消。',
    'Shades later solids from a point, or a direction if w is 0. With no arguments, it ends that.':
      '用点光源照亮后续的实体；w 为 0 时是平行光。不带参数则取消。',
    'Draws the closed shadow volume of the solids that fn draws, from the light to infinity.':
      '为 fn 所画的实体绘制封闭的阴影体，背离光源延伸到无穷远。',
    'Gives the sine.': '返回正弦值。',
    'Gives the cosine.': '返回余弦值。',
    'Gives the tangent.': '返回正切值。',
    'Gives the square root.': '返回平方根。',
    'Gives x to the power y.': '返回 x 的 y 次幂。',
    'Gives x without its sign.': '返回 x 的绝对值。',
    'Rounds down.': '向下取整。',
    'Rounds up.': '向上取整。',
    'Rounds to the nearest whole number.': '取最接近的整数。',
    'Gives the angle of the point (x, y), in radians.': '返回点 (x, y) 的辐角，单位为弧度。',
    'Gives the least.': '返回最小值。',
    'Gives the greatest.': '返回最大值。',
    'Gives the [x, y, z, …] arrays in an array, farthest from the eye first.':
      '返回数组中的各个 [x, y, z, …]，离视点最远的在前。',
    'Each point must be an array that starts with x, y and z.':
      '每个点都必须是以 x、y、z 开头的数组。',
    "The plane's normal cannot be (0, 0, 0).": '平面的法线不能是 (0, 0, 0)。',
    'A shadow needs a light. Call light(x, y, z) before this.':
      '阴影需要光源。请先调用 light(x, y, z)。',
    'The opposite sides of the picture must have different coordinates.':
      '画面相对的两边必须有不同的坐标。',
    'Sets where the camera starts and looks, unless attributes say.':
      '设置相机的初始位置和注视点，除非属性另有指定。',
    'The camera must be away from its target.': '相机不能与注视点重合。',
    'Moves later draws. As in OpenGL, the last transform applies first.':
      '平移后续绘制。与 OpenGL 一样，最后写的变换最先生效。',
    'Turns later draws about an axis.': '绕一条轴旋转后续绘制。',
    'The axis cannot be (0, 0, 0).': '旋转轴不能是 (0, 0, 0)。',
    'Scales later draws.': '缩放后续绘制。',
    'Takes back all transforms.': '撤销所有变换。',
    'Saves the transform.': '保存当前变换。',
    'Restores the transform that was last saved.': '恢复最近保存的变换。',
    'Reflects later draws, and their light, in the plane n·p = d. It reverses their winding.':
      '以平面 n·p = d 镜像后续绘制及其光源。环绕顺序会因此反转。',
    'Projects later draws from the light onto the plane n·p = d, unlit.':
      '把后续绘制从光源投影到平面 n·p = d 上，不计光照。',
    'The light lies in the plane, so it casts no shadow there.':
      '光源位于该平面内，因此不会在上面投下阴影。',
    'Removes n·p > d from later solids, where p is after the transform. With no arguments, it ends that.':
      '从后续实体中裁掉 n·p > d 的部分，p 为变换后的位置。不带参数则取消。',
    'Does what camera does. Up is y or z, whichever is nearer to u.':
      '作用同 camera。上方向取 y 和 z 中更接近 u 的一个。',
    'Sets the coordinates of later flat draws and vertices. With no arguments, it ends that.':
      '设置后续平面绘制和顶点的坐标系。不带参数则取消。',
    'Does what ortho does, with near −1 and far 1.': '作用同 ortho，near 为 −1，far 为 1。',
    'With PROJECTION, identity, push and pop act on what ortho has set.':
      '设为 PROJECTION 时，identity、push 和 pop 作用于 ortho 所设的投影。',
    cube: '立方体',
    'Draw a cube.': '绘制立方体。',
    'Draw a clipped cube.': '绘制被裁剪的立方体。',
    sphere: '球体',
    'Draw a sphere.': '绘制球体。',
    'Draw a clipped sphere.': '绘制被裁剪的球体。',
    torus: '圆环体',
    'Draw a torus.': '绘制圆环体。',
    'Draw a clipped torus.': '绘制被裁剪的圆环体。',
    cylinder: '圆柱体',
    'Draw a cylinder.': '绘制圆柱体。',
    'Draw a clipped cylinder.': '绘制被裁剪的圆柱体。',
    cone: '圆锥体',
    'Draw a cone.': '绘制圆锥体。',
    'Draw a clipped cone.': '绘制被裁剪的圆锥体。',
    quad: '四边形',
    'Draw a quad.': '绘制四边形。',
    'Draw a clipped quad.': '绘制被裁剪的四边形。',
    plane: '平面',
    'Draw a plane.': '绘制平面。',
    'Draw a clipped plane.': '绘制被裁剪的平面。',
    mesh: '网格',
    'Draw a mesh.': '绘制网格。',
    'Draw a clipped mesh.': '绘制被裁剪的网格。',
    'Draw a model.': '绘制模型。',
    'Draw a clipped model.': '绘制被裁剪的模型。',
    line: '线段',
    'Draw a line.': '绘制线段。',
    'Draws a cube, 1 across.': '绘制边长为 1 的立方体。',
    'Draws a sphere, 1 across.': '绘制直径为 1 的球体。',
    'Draws a ring round the z axis, 1 across.': '绘制绕 z 轴、直径为 1 的圆环。',
    'Draws a cylinder along y, 1 across and 1 high.': '绘制沿 y 轴的圆柱体，直径和高都是 1。',
    'Draws a cone that points up y, 1 across and 1 high.':
      '绘制尖端朝 +y 的圆锥体，直径和高都是 1。',
    'Draws a square that faces +z, 1 across.': '绘制朝向 +z、边长为 1 的正方形。',
    'Draws a square that faces +y, 1 across.': '绘制朝向 +y、边长为 1 的正方形。',
    'Draws triangles through the camera, from the corners in an array.':
      '用数组中的顶点绘制三角形，经过相机变换。',
    'Draws an STL, OBJ, glTF or GLB file, centred and 1 across.':
      '绘制 STL、OBJ、glTF 或 GLB 文件，居中且大小为 1。',
    'Draws a thin, unlit line through the camera.': '绘制不受光照的细线，经过相机变换。',
    "Draws GLUT's cube.": '绘制 GLUT 的立方体。',
    "Draws GLUT's sphere.": '绘制 GLUT 的球体。',
    "Draws GLUT's cone, from z 0 up z.": '绘制 GLUT 的圆锥体，从 z = 0 沿 +z 延伸。',
    "Draws GLUT's cylinder, from z 0 up z.": '绘制 GLUT 的圆柱体，从 z = 0 沿 +z 延伸。',
    "Draws GLUT's torus.": '绘制 GLUT 的圆环体。',
    'A program can have tori of {0} different proportions at most.':
      '一个程序中的圆环体最多只能有 {0} 种不同比例。',
    'Submits those faces of the cube first.': '先提交立方体的这些面。',
    stencil: '模板',
    'Clear {0}.': '清除{0}。',
    'Clear nothing.': '不清除任何内容。',
    "A scissor box's size cannot be negative.": '剪裁框的大小不能为负。',
    'Turns on one of {0}.': '启用以下之一：{0}。',
    'Turns it off again.': '再把它禁用。',
    'Clears buffers, through the write masks and the scissor box.':
      '清除缓冲区，受写入掩码和剪裁框限制。',
    'Sets the colour that a clear leaves.': '设置清除后的颜色。',
    'Sets the depth that a clear leaves.': '设置清除后的深度。',
    'Sets the stencil value that a clear leaves.': '设置清除后的模板值。',
    'Passes fragments where (ref & mask) func (stored & mask).':
      '让满足 (ref & mask) func (存储值 & mask) 的片段通过。',
    'Sets the stencil test for front or back faces.': '设置正面或背面的模板测试。',
    'Sets what each outcome of the tests does to the stencil.':
      '设置各种测试结果分别如何修改模板值。',
    'Sets the stencil operations for front or back faces.': '设置正面或背面的模板操作。',
    'Sets which bits of the stencil are written.': '设置模板的哪些位可以写入。',
    'Sets the written bits for front or back faces.': '设置正面或背面可写入的位。',
    'Passes fragments where depth func stored.': '让满足“深度 func 存储值”的片段通过。',
    'Sets whether depth is written.': '设置是否写入深度。',
    'Adds factor × its slope and units × the least step to each depth.':
      '给每个深度加上 factor × 深度斜率和 units × 最小步长。',
    'Sets which faces are dropped.': '设置剔除哪些面。',
    'Sets which winding is the front: CCW or CW.': '设置哪种环绕顺序算正面：CCW 或 CW。',
    'Sets the scissor box, in CSS pixels from the bottom left.':
      '设置剪裁框，以 CSS 像素计，原点在左下角。',
    'Passes fragments where alpha func ref. The shader discards the others.':
      '让满足 alpha func ref 的片段通过，其余的由着色器丢弃。',
    'Sets which channels are written.': '设置写入哪些通道。',
    "Sets the factors of the fragment's colour and the stored one.":
      '设置片段颜色和已存颜色的混合因子。',
    'Sets the factors, with others for alpha.': '设置混合因子，alpha 另用一组。',
    'Sets how the two terms of a blend are combined.': '设置混合的两项如何合并。',
    'Sets the equation, with another for alpha.': '设置混合方程，alpha 另用一个。',
    'Sets the colour of the constant factors.': '设置常量因子所用的颜色。',
    'Half a turn, in radians.': '半圈的弧度。',
    'Seconds. The figure then moves, and has a pause button.':
      '秒数。用到它时，图示会动起来，并带有暂停按钮。',
    "The picture's width, in CSS pixels.": '画面的宽度，以 CSS 像素计。',
    "The picture's height, in CSS pixels.": '画面的高度，以 CSS 像素计。',
    '{0} takes 1 argument, not {1}.': '{0} 需要 1 个参数，而不是 {1} 个。',
    '{0} takes {1} arguments, not {2}.': '{0} 需要 {1} 个参数，而不是 {2} 个。',
    'The transforms add up to more than GL can hold.': '这些变换累积后超出了 GL 能表示的范围。',
    'More than 1,024 transforms are saved. Each push() needs its pop().':
      '保存的变换超过了 1,024 个。每个 push() 都要有对应的 pop()。',
    'This pop() has no push() before it.': '这个 pop() 之前没有 push()。',
    'Colours run from 0 to 1, so a larger number counts as 1. Divide by 255.':
      '颜色的取值是 0 到 1，更大的数都按 1 处理。请除以 255。',
    'This draw is outside the picture.': '这次绘制落在画面之外。',
    'This draw is far larger than the picture.': '这次绘制远大于画面。',
    'Its x, y and z run from −1 to 1, not in pixels.':
      '它的 x、y、z 取值为 −1 到 1，不以像素为单位。',
    'This needs a glBegin before it.': '这之前需要有 glBegin。',
    'Starts triangles, quads, their strips, a fan or a convex polygon.':
      '开始绘制三角形、四边形、它们的条带、扇形或凸多边形。',
    'The glBegin before this one has no glEnd.': '上一个 glBegin 没有对应的 glEnd。',
    'For lines, write line().': '要画线段，请用 line()。',
    'Adds a corner: flat with two numbers, and through the camera with three.':
      '添加顶点：两个数是平面顶点，三个数则经过相机变换。',
    'Sets the normal of later corners, up to glEnd. Without one, faces are lit flat.':
      '设置后续顶点的法线，直到 glEnd。不设置则各面采用平直着色。',
    'Sets the place of later corners in the texture, from its bottom left.':
      '设置后续顶点的纹理坐标，原点在左下角。',
    'Draws the corners since glBegin.': '绘制 glBegin 之后的各顶点。',
    'Plane on line {0}': '第 {0} 行的平面',
    Plane: '平面',
    original: '原始程序',
    'Call {0}.': '调用 {0}。',
    skipped: '已跳过',
    Program: '程序',
    Scenery: '布景',
    'The lab skips this call, as it has its own buffers, shaders and camera.':
      '实验台自带缓冲区、着色器和相机，因此跳过此调用。',
    'Tab completes {0}.': '按 Tab 补全为 {0}。',
    'The program has no input named {0}.': '程序中没有名为 {0} 的输入。',
    'It has {0}.': '现有的是：{0}。',
    'The program takes more than the limit of 1,000,000 operations.':
      '程序的运算次数超过了 1,000,000 的上限。',
    'The arrays have more than the limit of 1,000,000 items.':
      '数组的元素总数超过了 1,000,000 的上限。',
    'The program has more than the limit of 10,000 draws.': '程序的绘制次数超过了 10,000 的上限。',
    'The solids have more than the limit of 5,000,000 triangles.':
      '实体的三角形总数超过了 5,000,000 的上限。',
    'This is not a function.': '这不是函数。',
    '{0} is a constant.': '{0} 是常量。',
    'There is no item {0} in an array of length {1}.': '长度为 {1} 的数组中没有索引为 {0} 的元素。',
    'An index must be a whole number, not {0}. Use floor().':
      '索引必须是整数，不能是 {0}。请使用 floor()。',
    '{0} is not a number that GL can hold.': '{0} 不是 GL 能表示的数。',
    "Only a variable or an array's item can be assigned to.": '只能给变量或数组元素赋值。',
    'The lab has no "**". Write pow(x, y).': '实验台不支持“**”。请写成 pow(x, y)。',
    'Expected a value.': '此处应为一个值。',
    'This text is never closed with its quotation mark.': '这段文本缺少结尾的引号。',
    'This "{0}" is never closed with "{1}".': '这个“{0}”缺少对应的“{1}”。',
    'Expected "," or "{0}".': '此处应为“,”或“{0}”。',
    'Calls go deeper than the limit of 64 levels.': '调用深度超过了 64 层的上限。',
    'Values or blocks are nested too deeply here.': '此处的值或代码块嵌套过深。',
    'An array cannot have {0} items.': '数组不能有 {0} 个元素。',
    'The lab has no matrices or vectors, such as {0}. Write translate(), rotate(), scale() and camera(), and a point as [x, y, z].':
      '实验台没有 {0} 这类矩阵或向量。请使用 translate()、rotate()、scale() 和 camera()，点写作 [x, y, z]。',
    'The lab cannot know what {0} draws. Write cube(), quad(), mesh([x, y, z, …]) or model(url) in its place.':
      '实验台无法得知 {0} 画的是什么。请改写为 cube()、quad()、mesh([x, y, z, …]) 或 model(url)。',
    'The lab has no {0}. Write light(x, y, z) and color(r, g, b).':
      '实验台没有 {0}。请使用 light(x, y, z) 和 color(r, g, b)。',
    'The lab has no objects, so it has no {0}. Use variables and arrays.':
      '实验台没有对象，因此也没有 {0}。请使用变量和数组。',
    'The lab has no pointers. Pass the number or the array itself.':
      '实验台没有指针。请直接传入数字或数组。',
    'Line {0}': '第 {0} 行',
    'The program ends instead.': '但程序到此结束了。',
    'Found "{0}".': '实际是“{0}”。',
    'Found the invisible character U+{0}.': '实际是不可见字符 U+{0}。',
    'Expected "{0}".': '此处应为“{0}”。',
    'This comment is never closed with "*/".': '这条注释缺少结尾的“*/”。',
    'The lab has no preprocessor. Write if (…) { … } instead.':
      '实验台没有预处理器。请改写为 if (…) { … }。',
    'Did you mean {0}?': '是想写 {0} 吗？',
    '"{0}" must be inside a loop.': '“{0}”必须位于循环内。',
    'The lab\'s language has no "{0}".': '实验台的语言中没有“{0}”。',
    'This "else" follows no "if".': '这个“else”之前没有“if”。',
    'Expected a call, such as rect(0, 0, 1, 1).': '此处应为函数调用，例如 rect(0, 0, 1, 1)。',
    'Expected "(" or "=" after {0}.': '{0} 之后应为“(”或“=”。',
    'Nothing is done with this value.': '这个值没有被使用。',
    'Expected a name.': '此处应为名称。',
    'Write for (const x of xs) to go through an array.': '遍历数组请写 for (const x of xs)。',
    'Expected "{".': '此处应为“{”。',
    'A loop starts with a declaration or an assignment.': '循环应以声明或赋值开头。',
    'The program is longer than the limit of 1 MB.': '程序的长度超过了 1 MB 的上限。',
    'The lab has no preprocessor. Write const {0} = … in place of its #define.':
      '实验台没有预处理器。请用 const {0} = … 代替它的 #define。',
    'The scenery runs before the lines above it.': '布景部分先于它上方的各行运行。',
    '{0} has no value yet.': '{0} 还没有值。',
    '{0} is not defined.': '{0} 未定义。',
    '{0} is not a function.': '{0} 不是函数。',
    'Define it below a line {0}, as in function {1}() { cube(); }, or delete the call.':
      '请在 {0} 这一行下方定义它，例如 function {1}() { cube(); }，或删除此调用。',
    'The lab has no {0}.': '实验台没有 {0}。',
    'Expected a number, but this has no value.': '此处应为数字，但它没有值。',
    'Expected a number but found {0}.': '此处应为数字，实际是 {0}。',
    'Expected an array, such as [1, 2, 3].': '此处应为数组，例如 [1, 2, 3]。',
    'This text is longer than the limit of 10,000 characters.':
      '这段文本超过了 10,000 个字符的上限。',

    // figures/lab/presets
    'Draw it again a little larger, except on the 1s.': '稍微放大再画一次，但避开值为 1 的像素。',
    'Draw the clipped cube, back faces too. Through the cut\nonly one face is seen, which inverts 0x00 to 0xFF.':
      '绘制被裁剪的立方体，背面也画。\n透过切口只能看到一个面，它把 0x00 取反为 0xFF。',
    'Paint the cap on the pixels that hold 0xFF.': '在值为 0xFF 的像素上绘制封盖。',
    'Start from opaque black.': '从不透明的黑色开始。',
    'The second pair of factors keeps the picture opaque.': '第二对因子使画面保持不透明。',
    'Count the upright bar, with colour off.': '关闭颜色写入，对竖条计数。',
    'Count the level bar. The overlap now holds 2.': '对横条计数。重叠处现在是 2。',
    'The stencil starts at 0, so a test for 0 passes everywhere.\nWith any other reference the triangle disappears.':
      '模板值初始为 0，所以与 0 比较的测试处处通过。\n换成其他任何参考值，三角形都会消失。',
    'The mask keeps only the low four bits of both sides,\nso 0xF0 equals the stored 0x00 and the triangle is drawn.':
      '掩码只保留两边的低四位，\n所以 0xF0 等于已存的 0x00，三角形得以绘制。',
    '0x0F is greater than the stored 0, so the small triangle\npasses and leaves 0x0F behind.':
      '0x0F 大于已存的 0，\n所以小三角形通过测试，并留下 0x0F。',
    "Wipe the colour. The stencil keeps the triangle's shape.":
      '清除颜色。模板仍保留着三角形的形状。',
    'A larger triangle fails on the marked pixels, so only the\npart that frames them is drawn.':
      '较大的三角形在已标记的像素上通不过测试，\n所以只画出它们周围的一圈。',
    'Draw the square, and write 1 wherever it lands.': '绘制正方形，并在它覆盖的地方写入 1。',
    'Only a border is left.': '只剩下一圈边框。',
    'Draw the triangle, and write 1 wherever it lands.': '绘制三角形，并在它覆盖的地方写入 1。',
    'The long side runs through the centre of scaling,\nso it stays put and gets no border.':
      '长边穿过缩放中心，\n所以它原地不动，也就没有边框。',
    'Wipe the colour, to see what the stencil alone has found.':
      '清除颜色，看看单凭模板找到了什么。',
    'Draw the clipped cube, +z first and +x last. Where two\nfaces overlap, the result depends on which came first.':
      '绘制被裁剪的立方体，+z 最先，+x 最后。\n两个面重叠处的结果取决于哪个先画。',
    'Orange: the near face came first. The far one then\nfailed the depth test and wrote 0x0F.':
      '橙色：近处的面先画。\n远处的面随后未通过深度测试，写入了 0x0F。',
    'Slate: the far face came first, so both passed and\ninverted twice. That is 0x00, like the empty background.':
      '灰蓝色：远处的面先画，两个面都通过，取反两次。\n结果是 0x00，与空白背景相同。',
    'Only depth can tell the two apart: wipe the pixels that\nare still at the far plane.':
      '只有深度能区分这两者：\n清除仍位于远平面的像素。',
    'With no stencil, blend the upright bar.': '不用模板，混合竖条。',
    'Blend the level bar. The overlap gets red twice.': '混合横条。重叠处混入了两次红色。',
    'Keep the opacity in the buffer: clear its alpha to a half.':
      '把不透明度存在缓冲区里：将 alpha 清除为 0.5。',
    "Blend the upright bar by the buffer's alpha, not its own.":
      '用缓冲区的 alpha 而非自身的 alpha 混合竖条。',
    'Make the picture opaque, so that nothing shows through.': '让画面不透明，以免透出背景。',
    'Draw the upright bar where the stencil is 0, and count it.':
      '在模板值为 0 处绘制竖条，并计数。',
    'The level bar fails in the overlap, which is blended once.':
      '横条在重叠处通不过测试，那里只混合一次。',
    'Count the level bar, with colour off.': '关闭颜色写入，对横条计数。',
    'Draw the upright bar only where nothing was counted.': '只在没有计数的地方绘制竖条。',
    'Draw the upright bar where the count is odd, and zero it.':
      '在计数为奇数处绘制竖条，并把计数清零。',
    'Do the same with the level bar. The overlap stays black.': '对横条同样处理。重叠处保持黑色。',
    'Draw either bar where the count is 2, and zero it.':
      '在计数为 2 处绘制任意一条，并把计数清零。',
    Operation: '运算',
    'Move the ball': '移动球体',
    'Stencil test': '模板测试',
    'The depth test alone gives the union.': '只靠深度测试就能得到并集。',
    'Start each surface afresh.': '每个表面都重新开始。',
    'Lay the depth of one side of one solid.': '写入一个实体某一侧的深度。',
    "Count the other's faces in front of it. Odd is inside.":
      '数一数另一个实体挡在它前面的面。奇数即在内部。',
    'Paint the surface where the count says to keep it.': '在计数表明应保留的地方绘制表面。',
    'Near plane': '近平面',
    'Draw the yard.': '绘制院子。',
    'Draw the wall. The stencil method writes 1 where it is seen.':
      '绘制墙。模板方法会在墙可见处写入 1。',
    'Draw the star, with its depths pulled towards the eye.': '绘制星形，并把它的深度向视点拉近。',
    'Draw the star on the 1s, with no depth test to lose.':
      '在值为 1 处绘制星形，不做深度测试，也就不会失败。',
    'Draw the star a hair off the wall, and hope.': '把星形画在离墙一丝的地方，然后碰运气。',
    Threshold: '阈值',
    'Draw the ground and the crate.': '绘制地面和木箱。',
    'Draw the tufts in any order. Their clear texels are\ndiscarded, and write neither colour nor depth.':
      '以任意顺序绘制草丛。透明的纹素会被丢弃，\n既不写颜色，也不写深度。',
    'Blend the tufts. Their clear texels still write depth,\nand hide the tufts that come later.':
      '混合草丛。透明的纹素仍会写入深度，\n从而遮住后画的草丛。',
    'Clip plane': '裁剪平面',
    'Flip the winding': '反转环绕顺序',
    'Draw the room.': '绘制房间。',
    'Draw the frame, which lies behind the glass.': '绘制位于镜面后方的镜框。',
    'Paint the glass, and write 1 where it can be seen.': '绘制镜面，并在它可见处写入 1。',
    'The reflection lies behind the glass, so clear the depth.':
      '镜像位于镜面之后，所以要清除深度。',
    'Draw the room reflected: only on the 1s, only beyond\nthe glass, and with its faces wound the other way.':
      '绘制房间的镜像：只画在值为 1 处，只画镜面之后的部分，\n并反转各面的环绕顺序。',
    'Blend the glass over the reflection.': '把镜面混合到镜像之上。',
    'Near to far': '由近及远',
    'Draw the towers, and add 1 for each fragment that is shaded.':
      '绘制塔楼，每着色一个片段就加 1。',
    'Tint each pixel by its count, from blue for 1 to red for 5 or more.':
      '按计数给像素染色：1 为蓝色，5 及以上为红色。',
    Light: '光源',
    Fault: '瑕疵',
    'Draw the floor, and write 1 on it.': '绘制地板，并在上面写入 1。',
    'Flatten the things from the light, and darken the 1s.\nEach becomes 0, so no pixel is darkened twice.':
      '从光源把物体压扁到地面，调暗值为 1 的像素。\n它们随即变为 0，所以不会被调暗两次。',
    'Draw the things themselves.': '绘制物体本身。',
    Levels: '层级',
    Twist: '扭转',
    'Depth steps': '深度步骤',
    'Add 1 inside the portal, where the stencil is k.': '在传送门内模板值为 k 处加 1。',
    'Paint the next sky there, and reset the depth to far.':
      '在那里绘制下一层的天空，并把深度重置为最远。',
    "Take the 1 back, and write the portal's own depth.":
      '把那个 1 减回去，并写入传送门自身的深度。',
    'Draw the room where the stencil is k.': '在模板值为 k 处绘制房间。',
    'Clear to the colour of the sky.': '清除为天空的颜色。',
    Count: '计数方式',
    'Show the volumes': '显示阴影体',
    'Draw the scene, all of it lit.': '绘制场景，全部受光。',
    "Count the volumes' faces behind each pixel: 1 up for\na back face, and 1 down for a front face.":
      '对每个像素后方的阴影体表面计数：\n背面加 1，正面减 1。',
    'Count the faces in front of each pixel. That is wrong\nwhenever something hides the lamp from the eye.':
      '对每个像素前方的面计数。\n只要有东西挡在灯和视点之间，结果就会出错。',
    'Darken the pixels whose count is not 0.': '调暗计数不为 0 的像素。',
    'At first, this ball puts the eye in shadow.': '一开始，这个球使视点处于阴影中。',
    'Draw the lamp.': '绘制灯。',
    "Tint the volumes' front faces.": '给阴影体的正面染色。',
    'Far to near': '由远及近',
    'Draw all that is opaque first.': '先绘制所有不透明的物体。',
    'Blend each window over what is already there. One that\ncomes too early hides those behind it.':
      '把每扇窗混合到已有内容之上。\n画得太早的窗会遮住它后面的窗。',

    // figures/lab
    'The file is longer than the limit of 1 MB.': '文件的长度超过了 1 MB 的上限。',
    'The file is a web page or other markup, not a list of calls.':
      '该文件是网页或其他标记文本，不是调用列表。',
    'This glBegin has no glEnd.': '这个 glBegin 没有对应的 glEnd。',
    'Then 1 more step.': '之后还有 1 步。',
    'Then {0} more steps.': '之后还有 {0} 步。',
    'The picture that a list of GL calls draws.': '一系列 GL 调用所绘制的画面。',
    'The program draws nothing.': '程序没有绘制任何内容。',
    'The picture is out of date.': '画面不是最新的。',
    csg: '构造实体几何',
    decal: '贴花',
    grass: '草丛',
    windows: '窗户',
    overdraw: '过度绘制',
    mirror: '镜子',
    portal: '传送门',
    'planar-shadow': '平面阴影',
    'shadow-volume': '阴影体',
    'default-value': '默认值',
    'read-mask': '读取掩码',
    'cut-out': '镂空',
    outline: '轮廓',
    'broken-outline': '残缺的轮廓',
    cap: '封盖',
    'cap-alone': '仅封盖',
    'draw-order': '绘制顺序',
    'source-dst-alpha': '源（目标 alpha）',
    union: '并集',
    difference: '差集',
    xor: '异或',
    intersect: '交集',
    'It must be names and values, as in "angle: 45; test: LESS".':
      '必须是名称和值，例如“angle: 45; test: LESS”。',

    // figures/outline
    shape: '图形',
    'Draw a copy {0} times the size, only where the stencil is still 0.':
      '绘制放大到 {0} 倍的副本，只画在模板值仍为 0 处。',
    'enlarged copy': '放大的副本',
    'Paint {0} with one quad where it was counted, which sets bit 0x80 there and wipes the count.':
      '用一个四边形在已计数处给“{0}”上色，同时置位 0x80 并清除计数。',
    'Paint {0} with a quad each where they were counted, which sets bit 0x80 there and wipes the count.':
      '各用一个四边形在已计数处给“{0}”上色，同时置位 0x80 并清除计数。',
    'Wipe the counts that are left outside the view box.': '清除残留在视框之外的计数。',
    'the shape': '图形',
    'the copy': '副本',
    "Blend the copy, {0} times the size, only where the shape's bit is not set.":
      '混合放大到 {0} 倍的副本，只画在图形的位未置位处。',
    Shape: '形状',
    Width: '宽度',
    Scale: '缩放',
    'A {0} with an outline {1} pixels wide.': '带有 {1} 像素宽轮廓的{0}。',
    'A {0} with an outline made from a copy {1} times its size.':
      '带轮廓的{0}，轮廓由放大到 {1} 倍的副本形成。',
    square: '正方形',
    stroke: '描边',
    scale: '缩放',
    'outlined part': '加轮廓的部件',
    object: '物体',
    'With colour off, mark the outlined parts with 1 in the stencil, hidden or not.':
      '关闭颜色写入，在模板中把要加轮廓的部件标记为 1，无论是否被遮挡。',
    'With colour off, mark the object with 1 in the stencil, holes and all.':
      '关闭颜色写入，在模板中把物体连同孔洞一起标记为 1。',
    'Draw the object.': '绘制物体。',
    'Draw a thick line along its edges, only where the stencil is still 0: the outer half shows.':
      '沿边缘画一条粗线，只画在模板值仍为 0 处：露出的是外侧的一半。',
    'Draw the object, and mark its pixels with 1 in the stencil.':
      '绘制物体，并在模板中把它的像素标记为 1。',

    // figures/region
    'Cannot draw the shapes property.': '无法绘制 shapes 属性。',
    '{0} is a 3D model, not SVG or GeoJSON.': '{0} 是 3D 模型，不是 SVG 或 GeoJSON。',
    '{0} has no filled shapes, and op="{1}" combines only those.':
      '{0} 中没有填充图形，而 op="{1}" 只能组合填充图形。',
    'Leave op out to draw its strokes.': '去掉 op 即可绘制它的描边。',
    'The picture shows their ink.': '画面显示它们的填充和描边。',
    'The picture shows what any covers.': '画面显示被任一图形覆盖的区域。',
    'The picture shows what all cover.': '画面显示被所有图形覆盖的区域。',
    'The picture shows the first minus the rest.': '画面显示第一个图形减去其余图形的区域。',
    'The picture shows the last minus the rest.': '画面显示最后一个图形减去其余图形的区域。',
    'The picture shows what an odd number cover.': '画面显示被奇数个图形覆盖的区域。',
    'The picture shows the last alone.': '画面只显示最后一个图形。',
    'The picture shows each in turn, stronger where they overlap.':
      '画面依次显示各个图形，重叠处颜色更深。',
    'Flat shapes, drawn with {0}.': '平面图形，用“{0}”运算绘制。',
    'Two bars, drawn with {0}.': '两个长条，用“{0}”运算绘制。',
    '1 shape, drawn with {0}.': '1 个图形，用“{0}”运算绘制。',
    '{0} shapes, drawn with {1}.': '{0} 个图形，用“{1}”运算绘制。',
    'as-drawn': '按原样',
    'It must be minX minY width height, with sizes above 0.':
      '必须是“minX minY 宽 高”，且宽和高大于 0。',
    'It must be GeoJSON, or an array of GeoJSON and { op, shapes }.':
      '必须是 GeoJSON，或由 GeoJSON 和 { op, shapes } 组成的数组。',
    'It must be x y pairs separated by ";", or an array of [x, y].':
      '必须是用“;”分隔的 x y 数对，或由 [x, y] 组成的数组。',
    'Arrow keys move a shape, further with Shift. Enter picks the next; Home resets.':
      '方向键移动图形，按住 Shift 移得更远。Enter 选择下一个，Home 复位。',
    'Shape {0} of {1}, moved {2}': '图形 {0}/{1}，已移动 {2}',
    'Shape {0} of {1}': '图形 {0}/{1}',
    'Shape {0} of {1} ({2}), moved {3}': '图形 {0}/{1}（{2}），已移动 {3}',
    'Shape {0} of {1} ({2})': '图形 {0}/{1}（{2}）',
    'the result': '结果',

    // figures/section
    'Draw what the cut leaves, and count every face, hidden or not: each back face adds 1 to the stencil and each front face takes 1 away.':
      '绘制剖切后剩下的部分，并对每个面计数，无论是否被遮挡：每个背面使模板值加 1，每个正面使它减 1。',
    'Draw what the cut leaves, and count every face, hidden or not: each face inverts the stencil.':
      '绘制剖切后剩下的部分，并对每个面计数，无论是否被遮挡：每个面都把模板值取反。',
    'Draw what the cut leaves, and count every face, hidden or not: a face in front inverts the stencil and a hidden one sets it to 0x0F.':
      '绘制剖切后剩下的部分，并对每个面计数，无论是否被遮挡：在前的面把模板值取反，被遮挡的面把它设为 0x0F。',
    'With colour off, count the faces beyond plane {0}: each face inverts the stencil.':
      '关闭颜色写入，对平面 {0} 之后的面计数：每个面都把模板值取反。',
    'With colour off, count the faces beyond the plane: each face inverts the stencil.':
      '关闭颜色写入，对平面之后的面计数：每个面都把模板值取反。',
    'With colour off, count the faces beyond plane {0}: each back face adds 1 to the stencil and each front face takes 1 away.':
      '关闭颜色写入，对平面 {0} 之后的面计数：每个背面使模板值加 1，每个正面使它减 1。',
    'With colour off, count the faces beyond the plane: each back face adds 1 to the stencil and each front face takes 1 away.':
      '关闭颜色写入，对平面之后的面计数：每个背面使模板值加 1，每个正面使它减 1。',
    'Paint plane {0} wherever the count is not 0. There the faces did not cancel, so the plane is inside the solid.':
      '在计数不为 0 处绘制平面 {0}。那里的面没有相互抵消，说明平面位于实体内部。',
    'Paint the plane wherever the count is not 0. There the faces did not cancel, so the plane is inside the solid.':
      '在计数不为 0 处绘制平面。那里的面没有相互抵消，说明平面位于实体内部。',
    rim: '切口边线',
    corner: '交线',
    'Draw a line along the cut, only outside the cap: its outer half shows.':
      '沿切口画线，只画在封盖之外：露出的是外侧的一半。',
    'Draw a line where this plane meets another, only inside the solid.':
      '在此平面与另一平面相交处画线，只画在实体内部。',
    'Clear the stencil for the next count.': '清除模板，准备下一次计数。',
    'Count the faces of the glass that lie beyond the plane.': '对位于平面之后的玻璃表面计数。',
    'Blend a faint cap where that count is not 0.': '在该计数不为 0 处混合一层淡淡的封盖。',
    'This model is open: it has holes, so the cap is drawn as if they were closed.':
      '此模型不封闭：它有孔洞，封盖是按孔洞已补上来绘制的。',
    'Plane {0}': '平面 {0}',
    Axis: '轴',
    tilted: '倾斜',
    Flip: '翻转',
    Hatch: '剖面线',
    Cutaway: '局部剖切',
    'A {0} cut by a plane, with the cut left open.': '被一个平面剖切的{0}，切口敞开。',
    'A {0} cut by {1} planes, with the cut left open.': '被 {1} 个平面剖切的{0}，切口敞开。',
    'A {0} cut by a plane, with the cut capped by the {1} method.':
      '被一个平面剖切的{0}，切口用“{1}”方法封盖。',
    'A {0} cut by {1} planes, with the cut capped by the {2} method.':
      '被 {1} 个平面剖切的{0}，切口用“{2}”方法封盖。',
    winding: '环绕数',
    parity: '奇偶',
    'replace-invert': '替换与取反',
    'It must be up to three planes separated by ";", each "nx ny nz [d]" or an axis such as x or -y.':
      '必须是用“;”分隔的至多三个平面，每个写作“nx ny nz [d]”，或 x、-y 这样的轴。',
    'It must be a CSS colour or none, or several separated by ";".':
      '必须是 CSS 颜色或 none，也可以是用“;”分隔的多个。',
    solid: '实体',
    'Draw what the cut leaves.': '绘制剖切后剩下的部分。',
    'Paint the cap wherever the stencil is 0xFF, with no regard to depth.':
      '在模板值为 0xFF 处绘制封盖，不考虑深度。',
    'uncut part': '不剖切的部件',
    'Draw the parts that the planes leave whole.': '绘制不被平面剖切的部件。',

    // formats
    'The server sent an HTML page instead of the file. Check the address: it may lead to an error page, a login or a preview.':
      '服务器返回的是 HTML 页面，而不是该文件。请检查地址：它可能指向错误页、登录页或预览页。',
    'The file is a Git LFS pointer, not the file itself. Fetch LFS files before publishing the site.':
      '该文件是 Git LFS 指针，而不是文件本身。发布网站前请先拉取 LFS 文件。',
    'The file is a compressed archive. Unpack it first.': '该文件是压缩包。请先解压。',
    'The file is a PLY file. Convert it to STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      '该文件是 PLY 文件。请转换为 STL、OBJ、glTF、GLB、SVG 或 GeoJSON。',
    'The file is an FBX file. Convert it to STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      '该文件是 FBX 文件。请转换为 STL、OBJ、glTF、GLB、SVG 或 GeoJSON。',
    'The file is a STEP file. Convert it to STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      '该文件是 STEP 文件。请转换为 STL、OBJ、glTF、GLB、SVG 或 GeoJSON。',
    'The file is empty.': '文件为空。',
    'The file is UTF-16 text. Save it as UTF-8.': '该文件是 UTF-16 文本。请另存为 UTF-8。',
    'The file is not STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      '该文件不是 STL、OBJ、glTF、GLB、SVG 或 GeoJSON。',
    'The drawing has no filled shapes.': '图稿中没有填充图形。',
    'Part of this figure did not load. The network may be down.':
      '此图示有一部分未能加载。网络可能已断开。',
    'A page opened from disk cannot read other files. Give this one as a data: URL.':
      '从磁盘打开的页面无法读取其他文件。请以 data: URL 的形式提供此文件。',
    "The request failed. The network may be down, the server may not allow this origin (CORS), or the page's content security policy may forbid it (connect-src).":
      '请求失败。可能是网络已断开、服务器不允许此源（CORS），或页面的内容安全策略禁止了该请求（connect-src）。',
    'The server answered {0}.': '服务器返回了 {0}。',
    'The file is larger than the limit of 2 GB.': '文件的大小超过了 2 GB 的上限。',
    'The download broke off after {0} bytes.': '下载在 {0} 字节后中断。',
    'Cannot load {0}.': '无法加载 {0}。',
    "The file's meshopt data is damaged.": '文件的 meshopt 数据已损坏。',
    "One of the file's accessors is not valid.": '文件中有一个访问器无效。',
    'The file refers to {0}[{1}], which it does not have.':
      '文件引用了 {0}[{1}]，但其中并没有这一项。',
    'The file is cut short or damaged: {0} should have {1} bytes, but has {2}.':
      '文件不完整或已损坏：{0} 应有 {1} 字节，实际只有 {2} 字节。',
    'The file is glTF version 1. Convert it to version 2.':
      '该文件是第 1 版 glTF。请转换为第 2 版。',
    'The file is cut short within the GLB header.': '文件在 GLB 文件头处被截断。',
    'The file is JSON, but not glTF: it has no "asset".':
      '该文件是 JSON，但不是 glTF：它没有“asset”。',
    "The file's Draco data is damaged.": '文件的 Draco 数据已损坏。',
    "The file's Draco data lacks attribute {0}.": '文件的 Draco 数据缺少属性 {0}。',
    'A triangle names vertex {0}, but its mesh has only {1}.':
      '有三角形引用了顶点 {0}，但其网格只有 {1} 个顶点。',
    'A vertex names joint {0}, which its skin does not have.':
      '有顶点引用了关节 {0}，但其蒙皮中没有这个关节。',
    "One of the file's meshes has attributes that do not match the mesh's vertices.":
      '文件中有一个网格的属性与其顶点不匹配。',
    'The file requires the extension {0}, which is not supported.':
      '文件需要扩展 {0}，但不支持该扩展。',
    'Nothing in the model can be seen: every material is wholly transparent.':
      '模型中没有可见的内容：所有材质都完全透明。',
    'The file is cut short or not valid glTF ({0}).': '文件不完整，或不是有效的 glTF（{0}）。',
    'The transform of a node holds something that is not a number.':
      '某个节点的变换中含有非数字的内容。',
    'Node {0} is inside itself or has more than one parent.':
      '节点 {0} 包含了自身，或有多个父节点。',
    'It is a KTX2 image, which is not supported. Save it as PNG, JPEG or WebP.':
      '它是 KTX2 图像，不支持此格式。请另存为 PNG、JPEG 或 WebP。',
    'It has no image in a supported format. Save it as PNG, JPEG or WebP.':
      '它没有受支持格式的图像。请另存为 PNG、JPEG 或 WebP。',
    "The file's {0} compression needs WebAssembly, which this page does not allow. Add 'wasm-unsafe-eval' to script-src in the content security policy.":
      "文件的 {0} 压缩需要 WebAssembly，但本页不允许使用。请在内容安全策略的 script-src 中加入 'wasm-unsafe-eval'。",
    'The standalone script has no Draco decoder. Save the model with meshopt compression or none, or use gl-figures.js.':
      '独立脚本不含 Draco 解码器。请用 meshopt 压缩或不压缩来保存模型，或改用 gl-figures.js。',
    'The model has more than the limit of {0} triangles.': '模型的三角形数超过了 {0} 的上限。',
    'The model has more than the limit of {0} vertices.': '模型的顶点数超过了 {0} 的上限。',
    'The model has more than the limit of {0} placed meshes.':
      '模型中放置的网格数超过了 {0} 的上限。',
    'Lines and points in this model are not shown.': '此模型中的线和点不会显示。',
    'This STL file has no "endsolid" at its end, so it may be cut short.':
      '此 STL 文件末尾没有“endsolid”，可能不完整。',
    'Some textures are not shown, because their faces have no texture coordinates.':
      '部分纹理未显示，因为它们所在的面没有纹理坐标。',
    'The model holds only lines or points, and no triangles.': '模型只有线或点，没有三角形。',
    "Files that a model names are fetched only from the model's own origin.":
      '模型引用的文件只会从与模型同源的位置获取。',
    'The file needs the separate file {0}. Save it as one GLB file.':
      '该文件还需要单独的文件 {0}。请保存为单个 GLB 文件。',
    'The model needs {0}, which cannot be loaded.': '模型需要 {0}，但无法加载。',
    'A face names vertex {0}, but there are only {1}.':
      '有一个面引用了顶点 {0}，但总共只有 {1} 个顶点。',
    'The file may be cut short.': '文件可能不完整。',
    "Only the first {0} of the model's MTL files are read.": '只读取模型的前 {0} 个 MTL 文件。',
    'The file {0} has no materials, or is not an MTL file in UTF-8.':
      '文件 {0} 中没有材质，或者不是 UTF-8 编码的 MTL 文件。',
    'The colours of an MTL file are not shown.': '有一个 MTL 文件的颜色未显示。',
    'The model uses materials that its MTL does not have, such as {0}.':
      '模型使用了其 MTL 中没有的材质，例如 {0}。',
    'The MTL has a Kd, d or Tr that cannot be read in {0}.':
      'MTL 的 {0} 中有无法读取的 Kd、d 或 Tr。',
    'The MTL makes every face wholly transparent, so its d and Tr are ignored.':
      'MTL 使所有面都完全透明，因此忽略其中的 d 和 Tr。',
    'A face names no vertex in line {0}.': '第 {0} 行的面没有引用顶点。',
    'A face is not valid in line {0}.': '第 {0} 行的面无效。',
    'A face has too few vertices in line {0}.': '第 {0} 行的面顶点太少。',
    'This OBJ file may be cut short: its faces leave out {0} of its {1} vertices.':
      '此 OBJ 文件可能不完整：{1} 个顶点中有 {0} 个未被任何面使用。',
    'This OBJ file may be cut short: its last face has no line break after it.':
      '此 OBJ 文件可能不完整：最后一个面之后没有换行。',
    'The file has vertices but no faces. It is cut short, or holds only points.':
      '文件有顶点但没有面。它不完整，或者只含有点。',
    'A number is missing or not valid in line {0}.': '第 {0} 行缺少数字，或数字无效。',
    'The file ends there, so it may be cut short.': '文件到此结束，可能不完整。',
    'The line reads "{0}".': '该行内容为“{0}”。',
    'The file is cut short within the STL header.': '文件在 STL 文件头处被截断。',
    'The file is cut short: the STL header promises {0} triangles, but there is room for {1}.':
      '文件不完整：STL 文件头声明有 {0} 个三角形，但只容得下 {1} 个。',
    'This STL file holds more than the triangles that its header counts. Only those are shown.':
      '此 STL 文件的内容多于文件头所声明的三角形，只显示已声明的部分。',
    'A facet has too few vertices in line {0}.': '第 {0} 行的面片顶点太少。',
    'The file is cut short in the middle of a facet.': '文件在某个面片的中间被截断。',
    'The file is not valid JSON, or is cut short ({0}).': '文件不是有效的 JSON，或不完整（{0}）。',
    'The value is {0}.': '该值为 {0}。',
    '{0} is missing.': '缺少 {0}。',
    '{0} is {1}.': '{0} 为 {1}。',
    'It must be an array.': '必须是数组。',
    'It must be a pair of finite numbers, [x, y].': '必须是一对有限的数，即 [x, y]。',
    'A ring of {0} lies outside its polygon or in a hole, where it draws nothing.':
      '{0} 有一个环位于其多边形之外或孔洞之中，不会绘制任何内容。',
    '{0} polygons, first {1}, have a ring that lies outside them or in a hole, where it draws nothing.':
      '{0} 个多边形（第一个是 {1}）有环位于其外部或孔洞之中，不会绘制任何内容。',
    'Cannot fill {0}.': '无法填充：{0}。',
    'An island needs a polygon of its own, in a MultiPolygon.':
      '岛需要在 MultiPolygon 中有自己的多边形。',
    'It must be a GeoJSON type, such as Polygon, Feature or FeatureCollection.':
      '必须是 GeoJSON 类型，例如 Polygon、Feature 或 FeatureCollection。',
    'It must be GeoJSON or { op, shapes }.': '必须是 GeoJSON 或 { op, shapes }。',
    'A group contains itself.': '有一个组包含了自身。',
    'The drawing has more than the limit of {0} vertices.': '图稿的顶点数超过了 {0} 的上限。',
    'The drawing has more than the limit of {0} rings or elements.':
      '图稿的环或元素数超过了 {0} 的上限。',
    'The drawing has more than the limit of {0} operands.': '图稿的操作数个数超过了 {0} 的上限。',
    'The drawing has more than the limit of {0} levels of nesting.':
      '图稿的嵌套层数超过了 {0} 的上限。',
    '{0} is "{1}", but must be one of {2}.': '{0} 为“{1}”，但必须是以下之一：{2}。',
    'translucent mask': '处半透明蒙版',
    'group opacity': '处组不透明度',
    'Drawn without {0}.': '绘制时已忽略：{0}。',
    'The file is not well-formed SVG, or is cut short ({0}).':
      '文件不是格式正确的 SVG，或不完整（{0}）。',
    'The file is not SVG: its root is <{0}>.': '该文件不是 SVG：它的根元素是 <{0}>。',
    'A <use> of #{0} is part of a loop.': '引用 #{0} 的 <use> 构成了循环引用。',
    'With each <use> expanded, the drawing has more than the limit of {0} elements.':
      '展开所有 <use> 后，图稿的元素数超过了 {0} 的上限。',
    '<path> past an error in its data': '个 <path> 数据出错之后的部分',
    '<{0}> with only a stroke': '个只有描边的 <{0}>',
    '<use> of something outside this SVG': '个引用此 SVG 之外内容的 <use>',
    'The <{0}> #{1} is part of a loop.': '<{0}> #{1} 构成了循环引用。',
    'The topology names arc {0}, which it does not have.': '拓扑引用了弧段 {0}，但其中并没有它。',
    'The topology lacks its objects or its arcs.': '拓扑缺少对象或弧段。',
    "The topology's transform must have two numbers in scale and two in translate.":
      '拓扑的 transform 中，scale 和 translate 必须各有两个数。',
    'The topology has no object named "{0}".': '拓扑中没有名为“{0}”的对象。',
    'The topology is not valid ({0}).': '拓扑无效（{0}）。',

    // frame
    'Start from empty buffers.': '从空的缓冲区开始。',
    cover: '覆盖矩形',
    'WebGL refuses {0} with {1}, so this is emulated.':
      'WebGL 不允许 {0} 与 {1} 同用，因此这里是模拟的。',

    // geometry
    'reverse-difference': '反向差集',
    replace: '替换',
    "The model's holes could not be traced.": '无法追踪模型孔洞的边界。',
    'The model holds no triangles.': '模型中没有三角形。',
    'A vertex has the coordinate {0}.': '有一个顶点的坐标是 {0}。',
    'The model is {0} across, outside the range of 1e-15 to 1e15.':
      '模型的尺寸为 {0}，超出了 1e-15 到 1e15 的范围。',
    tube: '圆管',
    'torus-knot': '环面纽结',

    // host
    Pause: '暂停',
    Play: '播放',
    'Scroll the page': '滚动页面',
    'Drag freely': '自由拖动',
    'Reset view': '重置视图',
    'It must be three numbers: x y z.': '必须是三个数：x y z。',
    'It must be two numbers: x y.': '必须是两个数：x y。',
    'Only the first {0} labels are shown.': '只显示前 {0} 个标注。',
    'A label must be a child of its figure, with nothing else round it.':
      '标注必须是图示的直接子元素，外面不能再包其他元素。',
    'It must be numbers of steps, as in "2" or "1 3-5".': '必须是步骤的编号，例如“2”或“1 3-5”。',
    'Set {0} here: it is too long to copy.': '请在此设置 {0}：它太长，无法复制。',
    'The page has let go of the file at {0}.': '页面已释放 {0} 处的文件。',
    Notice: '提示',
    'Try again': '重试',
    'Show all': '显示全部',
    'A figure.': '一幅图示。',
    'Arrow keys turn it, plus and minus zoom, and Home goes back.':
      '方向键旋转，加号和减号缩放，Home 复位。',
    'It must be away from the camera-target.': '不能与 camera-target 重合。',
    'It must be more than near.': '必须大于 near。',
    'The model has more than the limit of {0} creases, so none is drawn.':
      '模型的折边数超过了 {0} 的上限，因此一条也不绘制。',
    crease: '折边',
    'Draw a thin line along each crease that is not hidden.': '沿每条未被遮挡的折边画一条细线。',
    'Cannot draw the child <svg>.': '无法绘制子元素 <svg>。',
    ghost: '虚影',
    glass: '玻璃',
    Undo: '撤销',
    Redo: '重做',
    Reset: '重置',
    Layers: '层数',
    all: '全部',
    'Only a model from src has parts.': '只有来自 src 的模型才有部件。',
    'Its only name for a part is {0}.': '它唯一的部件名是 {0}。',
    'Its partNames property has all {0} names, which begin with {1}.':
      '它的 partNames 属性列有全部 {0} 个名称，开头几个是 {1}。',
    'Its parts are {0}.': '它的部件有 {0}。',
    'The object has no part called "{0}".': '物体中没有名为“{0}”的部件。',
    "The browser cannot draw this SVG. It must be well formed, have its xmlns, be served as image/svg+xml and be allowed by the page's policy (img-src).":
      '浏览器无法绘制此 SVG。它必须格式正确、带有 xmlns、以 image/svg+xml 类型提供，并为页面的策略（img-src）所允许。',
    'The file is a web page, not an image.': '该文件是网页，不是图像。',
    'The file is damaged, or not an image that this browser can read.':
      '文件已损坏，或不是此浏览器能读取的图像。',
    'The image has more than the limit of 67 million pixels.': '图像超过了 6700 万像素的上限。',
    "The page's policy (img-src) must allow this image.": '页面的策略（img-src）必须允许此图像。',
    'It must be checker or a CSS colour, such as teal, #ff000080 or a var() that is defined.':
      '必须是 checker 或 CSS 颜色，例如 teal、#ff000080 或已定义的 var()。',
    'It must be two numbers from 0 to 1: x y.': '必须是两个 0 到 1 之间的数：x y。',
    'It must be names of attributes.': '必须是属性的名称。',
    'It must be a number above 0.': '必须是大于 0 的数。',
    'It must be a whole number from 1.': '必须是不小于 1 的整数。',
    'It must be a whole number from 1 to 32.': '必须是 1 到 32 之间的整数。',
    'It must be present, absent, or two rates in radians a second: x y.':
      '只能留空、省略，或写两个以弧度每秒计的速率：x y。',
    'It must be present, absent, or one or more of {0}.':
      '只能留空、省略，或取以下一项或多项：{0}。',
    'It needs sync, which names the group of figures.': '它需要 sync 来指明图示所属的组。',
    'It must be one or more of {0}.': '必须是以下一项或多项：{0}。',
    'It must be present, absent, "true" or "false".': '只能留空、省略，或写“true”或“false”。',
    'It must be text.': '必须是文本。',
    'It must be names separated by ";".': '必须是用“;”分隔的名称。',
    'It must be a CSS colour, such as teal, #ff000080 or a var() that is defined.':
      '必须是 CSS 颜色，例如 teal、#ff000080 或已定义的 var()。',
    'It must be url(...) with the address of an image, or a CSS colour, such as teal, #ff000080 or a var() that is defined.':
      '必须是含有图像地址的 url(...)，或 CSS 颜色，例如 teal、#ff000080 或已定义的 var()。',
    '[{0} items]': '[{0} 项]',
    '{0}="{1}" is not valid.': '{0}="{1}" 无效。',
    Loading: '正在加载',
    'Part of this figure did not load.': '此图示有一部分未能加载。',

    // inspector
    Red: '红',
    Green: '绿',
    Blue: '蓝',
    'Not written': '不写入',
    result: '结果',
    'Not copied': '未复制',
    Copied: '已复制',
    'The browser would not copy it. Copy it from here.': '浏览器拒绝了复制。请从这里手动复制。',
    "A material's alphaTest is GEQUAL, so any other test goes into the shader.":
      '材质的 alphaTest 固定为 GEQUAL，其他测试都要写进着色器。',
    'A material has one stencil state for both sides, so draw each side in turn.':
      '材质的正反两面共用一套模板状态，所以两面要分开绘制。',
    'That changes the order of the faces, which may show where they overlap.':
      '这会改变各面的顺序，在重叠处可能看得出来。',
    'This is the blend that {0} gives.': '这就是 {0} 所给出的混合。',
    "A material's colorWrite is for all four channels, so ask WebGL itself.":
      '材质的 colorWrite 同时作用于四个通道，所以要直接调用 WebGL。',
    'Calling setClearColor() would premultiply this colour.':
      '调用 setClearColor() 会对这个颜色做预乘。',
    'Unless the mask is locked, clear() clears every bit.':
      '除非锁定掩码，否则 clear() 会清除所有位。',
    "In three.js nothing copies the canvas's depths, so ask WebGL itself.":
      'three.js 无法复制画布的深度，所以要直接调用 WebGL。',
    'This is three.js. draw() renders a mesh with a material, in any colour that is given.':
      '这是 three.js。draw() 用材质渲染一个网格；若给出颜色，则使用该颜色。',
    'Store colours as they are given.': '按原样存储给定的颜色。',
    'ShaderLab has no constant factor, so the fragment shader multiplies by it.':
      'ShaderLab 没有常量因子，因此由片段着色器来乘。',
    'ShaderLab has no constant factor, so the fragment shader blends.':
      'ShaderLab 没有常量因子，因此由片段着色器来混合。',
    "Before each draw, copy the target to a texture, and read dst from that. A draw's faces then do not blend with each other.":
      '每次绘制前，把渲染目标复制到纹理，并从中读取 dst。这样，同一次绘制的各面之间不会相互混合。',
    "Unity's manual promises Offset only from −1 to 1, so check that this is enough.":
      'Unity 手册只保证 Offset 在 −1 到 1 之间有效，请确认偏移是否足够。',
    "Unity cannot copy the camera's depths directly. Draw over the whole picture with ZTest Always, and put _CameraDepthTexture out as SV_Depth.":
      'Unity 不能直接复制相机的深度。请用 ZTest Always 覆盖整个画面，并把 _CameraDepthTexture 输出为 SV_Depth。',
    'This is ShaderLab. Put these passes in a SubShader, and give each its HLSL program.':
      '这是 ShaderLab。请把这些 Pass 放进 SubShader，并为每个 Pass 配上 HLSL 程序。',
    'Run the C# and the draws in this order, from a CommandBuffer called cmd.':
      '请在名为 cmd 的 CommandBuffer 中按此顺序执行 C# 代码和各次绘制。',
    'The colours are for the Gamma colour space.': '这些颜色适用于 Gamma 色彩空间。',
    'The figure lays the result over {0}, as premultiplied.':
      '图示把结果视为已预乘，叠加在 {0} 之上。',
    'Where UNITY_REVERSED_Z is defined, a shader reads 1 for near and 0 for far.':
      '定义了 UNITY_REVERSED_Z 时，着色器读到的深度近处为 1，远处为 0。',
    '{0} cannot cull both sides. That draws nothing, so this step is left out.':
      '{0} 不能同时剔除两面。那样什么也不会画，因此省略此步。',
    'The alpha test never passes, so this step is left out.': 'alpha 测试永不通过，因此省略此步。',
    '{0} has no frontFace, so front and back are swapped here.':
      '{0} 没有 frontFace，因此这里对调了正面和背面。',
    "If it is the object's own matrix that mirrors it, the engine does that itself, so swap them back.":
      '如果镜像来自物体自身的矩阵，引擎会自行对调，这时请换回来。',
    '{0} has no alpha test, so the fragment shader discards what fails.':
      '{0} 没有 alpha 测试，因此由片段着色器丢弃未通过的片段。',
    'Nothing is cleared here.': '这里不清除任何内容。',
    '{0} clears only whole buffers, so draw a rectangle over the whole picture.':
      '{0} 只能清除整个缓冲区，所以改为绘制一个覆盖整个画面的矩形。',
    'It lies at depth {0}, where the far plane is at 1.': '它位于深度 {0}，远平面的深度为 1。',
    '{0} does not promise points larger than a pixel, so draw a square for each.':
      '{0} 不保证点能大于一个像素，所以为每个点绘制一个正方形。',
    'WebGPU has no constant-alpha factor, so all four channels hold the alpha.':
      'WebGPU 没有常量 alpha 因子，因此四个通道都填入 alpha。',
    'WebGPU counts rows from the top.': 'WebGPU 的行从顶部算起。',
    '{0} ignores the factors, and WebGPU requires both to be one.':
      '{0} 会忽略因子，而 WebGPU 要求两者都是 one。',
    'WebGPU takes a whole number for depthBias, so {0} is rounded.':
      'WebGPU 的 depthBias 只接受整数，因此对 {0} 做了舍入。',
    'This is WebGPU. draw() adds shaders to a state, makes the pipeline and draws.':
      '这是 WebGPU。draw() 给状态加上着色器，创建管线，然后绘制。',
    'In clip space, z runs from 0 to 1, where in GL it runs from −1.':
      '在裁剪空间中，z 的范围是 0 到 1，而 GL 是从 −1 开始。',
    'To smooth edges as here, draw into textures of 4 samples and resolve them.':
      '要像这里一样平滑边缘，请绘制到 4 倍多重采样的纹理中，再做解析。',
    'Send the commands to the GPU.': '把命令提交给 GPU。',
    '1 more line follows.': '后面还有 1 行。',
    '{0} more lines follow.': '后面还有 {0} 行。',
    'From step {0}. The copy has every step.': '从第 {0} 步起。复制的内容包含所有步骤。',
    Code: '代码',
    Language: '语言',
    'Copy code': '复制代码',
    'Copy as HTML': '复制为 HTML',
    'Save PNG': '保存 PNG',
    'Pixel {0} holds these values.': '像素 {0} 存有以下值。',
    Colour: '颜色',
    Stencil: '模板',
    Depth: '深度',
    'Chosen pixel': '所选像素',
    'Pixel {0}': '像素 {0}',
    Pixel: '像素',
    'Pixel history': '像素历史',
    'What happened at this pixel': '此像素上发生了什么',
    Step: '步骤',
    'These values are for the centre of the pixel. The picture may smooth the edge beside it.':
      '这些值对应像素的中心。画面可能对旁边的边缘做了平滑。',
    'No fragment has reached this pixel.': '没有片段到达此像素。',
    '{0} to {1} of {2} events': '第 {0} 到 {1} 个事件，共 {2} 个',
    First: '最前',
    Earlier: '较早',
    Later: '较晚',
    Last: '最后',
    passes: '通过',
    fails: '未通过',
    changed: '已更改',
    ref: '参考值',
    stored: '存储值',
    'Leaves {0}.': '保持 {0} 不变。',
    'Stencil write': '模板写入',
    'Depth test': '深度测试',
    'Polygon offset': '多边形偏移',
    'Moves its depth from {0} to {1}.': '把它的深度从 {0} 移到 {1}。',
    Blend: '混合',
    Clear: '清除',
    'Pick a pixel to pause the figure and see why it looks as it does.':
      '选取一个像素，即可暂停图示并查看它为何是这个样子。',
    'Pick another in the picture.': '可在画面中另选一个。',
    Buffers: '缓冲区',
    'The pixels around it, enlarged': '周围像素的放大图',
    'Pixel cursor. Arrow keys move it by one pixel, or by ten with Shift.':
      '像素光标。方向键每次移动一个像素，按住 Shift 则移动十个。',
    'Colour buffer after step {0}': '第 {0} 步之后的颜色缓冲区',
    'Depth buffer after step {0}': '第 {0} 步之后的深度缓冲区',
    'Alpha buffer after step {0}': '第 {0} 步之后的 alpha 缓冲区',
    'Stencil buffer after step {0}, which holds {1} values':
      '第 {0} 步之后的模板缓冲区，含有 {1} 种值',
    'Stencil buffer after step {0}, which holds {1}': '第 {0} 步之后的模板缓冲区，含有 {1}',
    'Changed since the draw before': '与上一次绘制相比有变化',
    'Previous step': '上一步',
    'Play the steps': '播放各步骤',
    'Stop playing the steps': '停止播放步骤',
    'Next step': '下一步',
    Steps: '步骤',
    'Step {0} of {1}': '第 {0} 步，共 {1} 步',
    'No steps': '没有步骤',
    '{0} of {1}': '{0} / {1}',
    'The figure has no picture to probe.': '图示没有可探测的画面。',
    'The point of probe({0}, {1}) is outside the picture, which is {2} by {3} CSS pixels.':
      'probe({0}, {1}) 的点位于画面之外，画面大小为 {2} × {3} CSS 像素。',
    'depth {0}': '深度 {0}',
    'near {0}': '近 {0}',
    '{0} far': '{0} 远',
    'alpha 0': 'alpha 0',
    Legend: '图例',
    Accumulation: '累积',
    Revealage: '透出度',
    'The width must be a number from 1 to {0}.': '宽度必须是 1 到 {0} 之间的数。',
    'The figure has no picture to save.': '图示没有可保存的画面。',
    'This method has no {0} buffer.': '此方法没有 {0} 缓冲区。',
    'There is no step {0}: this figure has 1 step.': '没有第 {0} 步：此图示只有 1 步。',
    'There is no step {0}: this figure has {1} steps.': '没有第 {0} 步：此图示只有 {1} 步。',
    'Passes where alpha {0} {1}.': 'alpha {0} {1} 时通过。',
    'Never passes.': '永不通过。',
    'WebGL has no alpha test, so the shader discards what fails.':
      'WebGL 没有 alpha 测试，因此由着色器丢弃未通过的片段。',
    'source alpha': '源 alpha',
    'stored alpha': '存储的 alpha',
    constant: '常量',
    'constant alpha': '常量 alpha',
    'Stores {0}.': '写入：{0}。',
    'For alpha it stores {0}.': 'alpha 写入：{0}。',
    'The constant is {0}.': '常量为 {0}。',
    '1 point': '1 个点',
    '{0} points': '{0} 个点',
    '1 triangle': '1 个三角形',
    '{0} triangles': '{0} 个三角形',
    'The shader reads this pixel of {0}.': '着色器读取 {0} 中的这个像素。',
    'Alpha test': 'Alpha 测试',
    'Ask for a window with 8 stencil bits and 24 depth bits.':
      '请求一个带 8 位模板和 24 位深度的窗口。',
    'This is WebGL2. A context has a stencil buffer only if you ask for one.':
      '这是 WebGL2。只有明确请求，上下文才会有模板缓冲区。',
    'front face': '正面',
    'back face': '背面',
    '{0} face': '{0} 面',
    'Culled: no effect here.': '已剔除：对此处没有影响。',
    'Clipped away by the cut: no effect here.': '已被剖切裁掉：对此处没有影响。',
    'Clipped away by the near plane: no effect here.': '已被近平面裁掉：对此处没有影响。',
    'Clipped away by the far plane: no effect here.': '已被远平面裁掉：对此处没有影响。',
    'The stencil test never passes.': '模板测试永不通过。',
    'The stencil test wants more than {0} and finds {1}.': '模板测试要求大于 {0}，实际为 {1}。',
    'The stencil test wants at least {0} and finds {1}.': '模板测试要求不小于 {0}，实际为 {1}。',
    'The stencil test wants less than {0} and finds {1}.': '模板测试要求小于 {0}，实际为 {1}。',
    'The stencil test wants at most {0} and finds {1}.': '模板测试要求不大于 {0}，实际为 {1}。',
    'The stencil test wants {0} and finds {1}.': '模板测试要求等于 {0}，实际为 {1}。',
    'The stencil test wants anything but {0} and finds {1}.':
      '模板测试要求不等于 {0}，实际为 {1}。',
    'It reads only bits {0}.': '它只读取 {0} 这些位。',
    'Stopped.': '被拦下。',
    'Hidden by the depth test.': '被深度测试判为遮挡。',
    'Stopped by the depth test.': '被深度测试拦下。',
    'Passes.': '通过。',
    'Drawn.': '已绘制。',
    'Blended.': '已混合。',
    'The polygon offset has brought it nearer.': '多边形偏移把它拉近了。',
    'The polygon offset has pushed it back.': '多边形偏移把它推远了。',
    'Adds 1 to the stencil: {0}.': '模板值加 1：{0}。',
    'Adds 1 to stencil bits {0}: {1}.': '模板的 {0} 位加 1：{1}。',
    'Takes 1 from the stencil: {0}.': '模板值减 1：{0}。',
    'Takes 1 from stencil bits {0}: {1}.': '模板的 {0} 位减 1：{1}。',
    'Zeroes the stencil: {0}.': '模板值清零：{0}。',
    'Zeroes stencil bits {0}: {1}.': '模板的 {0} 位清零：{1}。',
    'Sets the stencil: {0}.': '设置模板值：{0}。',
    'Sets stencil bits {0}: {1}.': '设置模板的 {0} 位：{1}。',
    'Inverts the stencil: {0}.': '模板值取反：{0}。',
    'Inverts stencil bits {0}: {1}.': '模板的 {0} 位取反：{1}。',
    'The count wraps round.': '计数发生回绕。',
    'Stopped: this pixel is outside the scissor box.': '被拦下：此像素在剪裁框之外。',
    'Drops front faces.': '剔除正面。',
    'Drops back faces.': '剔除背面。',
    'Drops all faces.': '剔除所有面。',
    'Clockwise is front.': '顺时针为正面。',
    'Passes where nearer.': '更近时通过。',
    'Passes at the same depth.': '深度相同时通过。',
    'Passes where nearer or level.': '更近或深度相同时通过。',
    'Passes where farther.': '更远时通过。',
    'Passes at any other depth.': '深度不同时通过。',
    'Passes where farther or level.': '更远或深度相同时通过。',
    'Always passes.': '总是通过。',
    'Depth is not written.': '不写入深度。',
    'Keeps to {0} by {1} pixels, from ({2}, {3}) at the bottom left.':
      '限制在 {0} × {1} 像素内，左下角为 ({2}, {3})。',
    'Adds {0} × its slope and {1} × the least step to each depth.':
      '给每个深度加上 {0} × 深度斜率和 {1} × 最小步长。',
    red: '红',
    green: '绿',
    blue: '蓝',
    alpha: 'alpha',
    'Writes only {0}.': '只写入：{0}。',
    'Writes no colour.': '不写入颜色。',
    "Takes the picture's depth.": '取用画面的深度。',
    'Sets colour to {0}.': '把颜色设为 {0}。',
    'The write mask keeps colour as it is.': '写入掩码使颜色保持不变。',
    'Sets depth to {0}.': '把深度设为 {0}。',
    'The write mask keeps depth as it is.': '写入掩码使深度保持不变。',
    'Sets the stencil to {0}.': '把模板值设为 {0}。',
    'The write mask keeps the stencil as it is.': '写入掩码使模板值保持不变。',
    'Sets nothing.': '不设置任何值。',
    Target: '渲染目标',
    Scissor: '剪裁测试',
    Off: '关闭',
    Reads: '读取',
    Draw: '绘制',
    Culling: '面剔除',
    None: '无',
    Written: '写入',
    'Keeps the value.': '保持原值。',
    'Writes 0.': '写入 0。',
    'Writes {0}.': '写入 {0}。',
    'Adds 1, up to 255.': '加 1，最大到 255。',
    'Subtracts 1, down to 0.': '减 1，最小到 0。',
    'Inverts the bits.': '按位取反。',
    'Adds 1.': '加 1。',
    'Subtracts 1.': '减 1。',
    'Front faces': '正面',
    'Back faces': '背面',
    'Draws where stencil & {0} is above {1}.': '在模板值 & {0} 大于 {1} 处绘制。',
    'Draws where stencil & {0} is at least {1}.': '在模板值 & {0} 不小于 {1} 处绘制。',
    'Draws where stencil & {0} is below {1}.': '在模板值 & {0} 小于 {1} 处绘制。',
    'Draws where stencil & {0} is at most {1}.': '在模板值 & {0} 不大于 {1} 处绘制。',
    'Draws where stencil & {0} equals {1}.': '在模板值 & {0} 等于 {1} 处绘制。',
    'Draws where stencil & {0} is not {1}.': '在模板值 & {0} 不等于 {1} 处绘制。',
    pass: '通过',
    'depth fail': '深度测试失败',
    fail: '模板测试失败',
    'Writes 0 on {0}.': '{0}时写入 0。',
    'Writes {0} on {1}.': '{1}时写入 {0}。',
    'Adds 1 on {0}, up to 255.': '{0}时加 1，最大到 255。',
    'Subtracts 1 on {0}, down to 0.': '{0}时减 1，最小到 0。',
    'Inverts the bits on {0}.': '{0}时按位取反。',
    'Adds 1 on {0}.': '{0}时加 1。',
    'Subtracts 1 on {0}.': '{0}时减 1。',
    'Changes nothing.': '不做任何更改。',
    'Only bits {0} are written.': '只写入 {0} 这些位。',
    'Make the further targets, each as large as the picture.':
      '创建其他渲染目标，每个都与画面一样大。',

    // passes
    'Discarded: alpha {0} is not less than {1}.': '已丢弃：alpha {0} 不小于 {1}。',
    'Discarded: alpha {0} is not equal to {1}.': '已丢弃：alpha {0} 不等于 {1}。',
    'Discarded: alpha {0} is greater than {1}.': '已丢弃：alpha {0} 大于 {1}。',
    'Discarded: alpha {0} is not greater than {1}.': '已丢弃：alpha {0} 不大于 {1}。',
    'Discarded: alpha {0} is equal to {1}.': '已丢弃：alpha {0} 等于 {1}。',
    'Discarded: alpha {0} is less than {1}.': '已丢弃：alpha {0} 小于 {1}。',
    'Discarded: the alpha test never passes.': '已丢弃：alpha 测试永不通过。',
    '{0} clipped parts': '{0} 个被裁剪的部分',
    'view box': '视框',
    "Count {0} in the stencil's lowest bit, colour off: every face flips it, so only the inside is left at 1.":
      '关闭颜色写入，用模板的最低位对“{0}”计数：每个面都翻转该位，最后只有内部为 1。',
    "Count {0} in the stencil's low bits, colour off: front faces add 1 and back faces take 1, so only the inside is left non-zero.":
      '关闭颜色写入，用模板的低位对“{0}”计数：正面加 1，背面减 1，最后只有内部不为零。',
    'The contours of {0} wind so often that the count could wrap round to 0: set it to 1 there.':
      '“{0}”的轮廓环绕次数太多，计数可能回绕到 0：在那些地方把它设为 1。',
    'Flip bit {0} under each triangle of {1}, colour off. Only its inside lies under an odd number, so it needs no count.':
      '关闭颜色写入，在“{1}”的每个三角形下翻转位 {0}。只有内部被奇数个三角形覆盖，因此无需计数。',
    '{0} separate parts': '{0} 个分离的部分',
    'shape {0}': '图形 {0}',
    'Cover with a quad that sets bit {0} inside {1}, and wipes the count.':
      '用一个四边形覆盖：在“{1}”内部把位 {0} 置 1，并清除计数。',
    'Cover with a quad that clears bit {0} inside {1}, and wipes the count.':
      '用一个四边形覆盖：在“{1}”内部把位 {0} 清零，并清除计数。',
    'Cover with a quad that flips bit {0} inside {1}.': '用一个四边形覆盖：在“{1}”内部翻转位 {0}。',
    'Cover with a quad that wipes the count.': '用一个四边形覆盖，清除计数。',
    'Cover with a quad that keeps bit {0} inside {1}, and zeroes all else.':
      '用一个四边形覆盖：保留“{1}”内部的位 {0}，其余全部清零。',
    'Cover with a quad that flips bit {0} everywhere.': '用一个四边形覆盖，处处翻转位 {0}。',
    'The groups branch more than 7 levels deep, which 8 stencil bits cannot hold.':
      '各组的分支深度超过 7 层，8 位模板容纳不下。',
    'Blend {0} with no stencil, so that overlaps blend again.':
      '不用模板混合“{0}”，重叠处会再次混合。',
    'Blend one quad where bit 0x80 is set: each pixel of {0} gets the colour once.':
      '在位 0x80 为 1 处混合一个四边形：“{0}”的每个像素只上色一次。',
    'Discarded: nothing is here to lay down.': '已丢弃：此处没有可叠加的内容。',
    'Copy this target to the picture, only so that it can be seen here.':
      '把此渲染目标复制到画面，只是为了在这里能看到它。',
    'Copy the depths of what is opaque, so that the glass can be tested against them.':
      '复制不透明物体的深度，以便用来测试玻璃。',
    'Start an empty stack for what is translucent.': '为半透明物体建一个空的叠层。',
    'Peel layer {0}: keep the nearest surface that is behind layer {1}.':
      '剥离第 {0} 层：保留第 {1} 层之后最近的表面。',
    'Peel layer 1: keep the nearest surface.': '剥离第 1 层：保留最近的表面。',
    'layer {0}': '第 {0} 层',
    'Clear a target for layer {0}.': '为第 {0} 层清空一个渲染目标。',
    'Lay layer {0} under the stack.': '把第 {0} 层垫到叠层之下。',
    'Add up the surfaces behind the last layer, the nearer ones with more weight.':
      '累加最后一层之后的各表面，越近权重越大。',
    'In any order, add up the colours, the nearer ones with more weight, and multiply up what shows through.':
      '以任意顺序累加颜色，越近权重越大，同时把透出的比例连乘起来。',
    average: '平均值',
    'Start the sums at 0, and the revealage at 1.': '累加和从 0 开始，透出度从 1 开始。',
    'Divide the sum by its weights, and give it the alpha that the revealage leaves.':
      '把累加和除以权重之和，并以 1 减去透出度作为 alpha。',
    stack: '叠层',
    'Lay the stack over the picture, and smooth its edges.': '把叠层盖到画面上，并平滑其边缘。',
    'Discarded: something opaque hides it.': '已丢弃：被不透明物体遮挡。',
    'Discarded: an earlier layer has taken it.': '已丢弃：之前的层已取走它。',
    'Layer A': '层 A',
    'Layer B': '层 B',
    Stack: '叠层',
    Sums: '累加和',
    'Sum of weights': '权重之和',
    'Opaque depths': '不透明深度',
    "Its alpha, {0}, is below its material's cutoff of {1}.":
      '它的 alpha 为 {0}，低于材质的阈值 {1}。',
    'The texture {0} is not shown, so its faces have their base colour.':
      '纹理 {0} 未显示，相应的面使用基础色。',
    'In all, {0} textures are not shown.': '共有 {0} 个纹理未显示。',
    'The model has more than the limit of {0} textures, so some faces have only their base colour.':
      '模型的纹理数超过了 {0} 的上限，因此部分面只有基础色。',

    // prose
    'The link needs for, with the id of a figure.': '链接需要 for 属性，其值为某个图示的 id。',
    'No figure has the id {0}.': '没有 id 为 {0} 的图示。',
    "The link's figure has no attribute {0}.": '链接所指的图示没有属性 {0}。',
    'The link sets nothing. Give it an attribute of its figure.':
      '此链接没有设置任何内容。请给它加上所指图示的某个属性。',

    // simulation
    'GPUs round colours in their own ways. The final colour shown is the one stored.':
      '各种 GPU 对颜色的舍入方式不同。这里显示的最终颜色是实际存储的值。',
    'The centre of this pixel lies on an edge, where GPUs differ. This history takes the side that gives the stored values.':
      '此像素的中心恰在一条边上，各种 GPU 的处理不同。这份历史采用能得出存储值的那一侧。',
    'Two surfaces here are at the same depth, to within rounding. This history takes the order that gives the stored values.':
      '此处两个表面的深度在舍入误差内相同。这份历史采用能得出存储值的那种先后顺序。',
    'An alpha here is at the limit of its test, where GPUs differ. This history takes the side that gives the stored values.':
      '此处有个 alpha 恰在测试的临界值上，各种 GPU 的处理不同。这份历史采用能得出存储值的那一侧。',
    'The GPU stored values that these fragments do not give, as can happen where several edges or depth ties meet. The final values shown are the ones stored.':
      'GPU 存储的值与这些片段推出的结果不符；多条边或多个相同深度汇集处可能出现这种情况。这里显示的最终值是实际存储的值。',

    // text
    '{0}: {1}': '{0}：{1}',

    // webgl
    'This device cannot draw to half floats, which weighted blending needs. Use peel.':
      '此设备无法渲染到半精度浮点目标，而加权混合需要它。请改用 peel。',
    'The browser keeps losing its WebGL context.': '浏览器反复丢失 WebGL 上下文。',
    'A shader failed. {0}': '着色器出错。{0}',
    'This needs to read pixels back, which the browser does not allow. Let this site read canvas data.':
      '此操作需要读回像素，但浏览器不允许。请允许本网站读取画布数据。',
    'This figure needs WebGL2, which this browser does not offer now.':
      '此图示需要 WebGL2，但此浏览器目前不提供。',
  },
} satisfies Language;
