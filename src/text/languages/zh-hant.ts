// Traditional Chinese, translated by a model. docs/languages.md has the terms, and how to correct it.
import type { Language } from '../messages.js';

export default {
  locale: 'zh-Hant',
  decimalMark: '.',
  messages: {
    // embed
    'This page loads files only from its own site, {0}.': '本頁只會從它所在的網站 {0} 載入檔案。',
    'This figure needs Chrome 111, Firefox 115, Safari 16.4 or a later one.':
      '這張圖需要 Chrome 111、Firefox 115、Safari 16.4 或更新的版本。',
    'The address names no figure. It should end as #element=section-cube does.':
      '網址沒有指定任何圖。它的結尾應該像 #element=section-cube 這樣。',
    'The address sets {0}, which this figure does not have.':
      '網址設定了 {0}，但這張圖沒有這一項。',

    // figures/alpha-model
    surface: '表面',
    'Blend the triangles by the depth of their middles, farthest first.':
      '依三角形中心的深度，由遠到近混合各個三角形。',
    'Blend the triangles in the order that the model has them.':
      '依模型中原本的順序混合各個三角形。',
    Method: '方法',
    Alpha: 'Alpha',
    'Three translucent rings that pass through each other, drawn by the {0} method.':
      '三個彼此穿插的半透明圓環，以「{0}」方法繪製。',
    'A translucent {0}, drawn by the {1} method.': '半透明的{0}，以「{1}」方法繪製。',
    model: '模型',
    peel: '深度剝離',
    weighted: '加權混合',
    sorted: '排序',
    unsorted: '不排序',
    rings: '圓環組',

    // figures/cutter
    'Arrow keys move the brush, and with Shift they erase. Space erases once, Control+Z undoes, and Escape hides the brush.':
      '方向鍵可移動筆刷，同時按住 Shift 則會擦除。空白鍵擦除一次，Ctrl+Z 復原，Esc 隱藏筆刷。',
    'A layer with no cuts.': '一個沒有挖空的圖層。',
    'A layer with 1 cut.': '一個有 1 處挖空的圖層。',
    'A layer with {0} cuts.': '一個有 {0} 處挖空的圖層。',
    'A landscape with no cuts.': '一幅沒有挖空的風景畫。',
    'A landscape with 1 cut.': '一幅有 1 處挖空的風景畫。',
    'A landscape with {0} cuts.': '一幅有 {0} 處挖空的風景畫。',
    'A hard brush {0} pixels wide erases holes in it.': '寬 {0} 像素的硬邊筆刷會在上面擦出洞來。',
    'A soft brush {0} pixels wide erases holes in it.': '寬 {0} 像素的柔邊筆刷會在上面擦出洞來。',
    'An image brush {0} pixels wide erases holes in it.': '寬 {0} 像素的影像筆刷會在上面擦出洞來。',
    Brush: '筆刷',
    image: '影像',
    Size: '大小',
    'It must be hard, soft, or url(...) with the address of an image.':
      '必須是 hard、soft，或含有影像網址的 url(...)。',
    'It must be x y pairs of numbers from 0 to 1, and at most 100,000 of them.':
      '必須是由 0 到 1 的數字組成的 x y 數對，最多 100,000 對。',
    'It must be strokes separated by ";", each "brush diameter: x y, x y", with at most 100,000 dabs.':
      '必須是以「;」分隔的筆畫，每一筆寫成「筆刷 直徑: x y, x y」，最多 100,000 個筆觸。',
    hard: '硬邊',
    soft: '柔邊',
    'Store the layer, with any older holes, with blending off.':
      '關閉混合，寫入圖層和先前挖出的洞。',
    layer: '圖層',
    "Erase: each dab scales the layer by one minus the brush's alpha.":
      '擦除：每個筆觸都會把圖層乘上（1 − 筆刷的 alpha）。',
    dab: '筆觸',
    cursor: '游標',
    'Draw the same brush as the cursor, with ordinary blending.':
      '以一般的混合繪製同一支筆刷，當作游標。',

    // figures/explorer
    'At {0}, {1}. Source {2}. Destination {3}. Result {4}.':
      '位置 {0}, {1}。來源 {2}。目的 {3}。結果 {4}。',
    'WebGPU has one blend constant, so it cannot pair {0} with {1}.':
      'WebGPU 只有一個混合常數，因此 {0} 不能搭配 {1}。',
    'WebGL refuses {0} with {1}.': 'WebGL 不允許 {0} 搭配 {1}。',
    'Both inputs are premultiplied: their red, green and blue are times alpha.':
      '兩個輸入都已預乘：紅、綠、藍都乘過 alpha。',
    "So the source's RGB is times {0} already.": '因此來源的 RGB 已事先乘上 {0}。',
    'Arrow keys choose the pixel that the formula is for. Shift makes the steps small, and Escape lets go of it.':
      '方向鍵可選擇公式所對應的像素。按住 Shift 可微調，Esc 取消選取。',
    Source: '來源',
    Destination: '目的',
    Result: '結果',
    'Every pair of factors': '所有因子組合',
    'Source factors run down, destination factors across. C is colour and A is alpha, of the source (s), destination (d) or constant (c).':
      '縱向是來源因子，橫向是目的因子。C 代表顏色，A 代表 alpha；下標代表來源（s）、目的（d）或常數（c）。',
    'At {0}, {1}': '位置 {0}, {1}',
    Calls: '呼叫',
    Copy: '複製',
    'Source colour': '來源顏色',
    'Destination colour': '目的顏色',
    picture: '圖片',
    colour: '顏色',
    Preset: '範例',
    custom: '自訂',
    over: '一般',
    additive: '相加',
    multiply: '色彩增值',
    screen: '濾色',
    erase: '擦除',
    Premultiply: '預乘',
    'Separate alpha': '分開設定 alpha',
    'Source factor': '來源因子',
    'Destination factor': '目的因子',
    Equation: '混合方程式',
    'Source alpha factor': '來源 alpha 因子',
    'Destination alpha factor': '目的 alpha 因子',
    'Alpha equation': 'Alpha 方程式',
    Constant: '常數',
    'Constant colour': '常數顏色',
    Filter: '過濾',
    'A source blended into a landscape with {0}.': '以 {0} 把來源混合到風景畫中。',
    'A source blended into a destination with {0}.': '以 {0} 把來源混合到目的影像中。',
    'A sun with translucent haloes blended into a landscape with {0}.':
      '以 {0} 把帶有半透明光暈的太陽混合到風景畫中。',
    'A sun with translucent haloes blended into a destination with {0}.':
      '以 {0} 把帶有半透明光暈的太陽混合到目的影像中。',
    'Both are premultiplied.': '兩者都已預乘。',
    '{0} ignores the factors.': '{0} 會忽略因子。',
    '{0} ignores the colour factors.': '{0} 會忽略顏色因子。',
    '{0} ignores the alpha factors.': '{0} 會忽略 alpha 因子。',
    nearest: '最近鄰',
    linear: '線性',
    'Source factors by destination factors': '來源因子與目的因子對照表',
    'Store the destination, with blending off.': '關閉混合，寫入目的影像。',
    destination: '目的',
    'Blend the source into it.': '把來源混合進去。',
    source: '來源',

    // figures/grid
    'It must be {0} bytes: four for each of {1} cubes.':
      '必須是 {0} 個位元組：{1} 個立方體，每個四個位元組。',
    'It must be from 0 to 255.': '必須介於 0 到 255 之間。',
    'cube {0}': '立方體 {0}',
    'Cubes drawn': '已繪製的立方體',
    'Previous cube': '上一個立方體',
    'Play the cubes': '逐一播放立方體',
    'Stop playing the cubes': '停止播放立方體',
    'Next cube': '下一個立方體',
    Sorted: '排序',
    'Sort by': '排序依據',
    distance: '距離',
    depth: '深度',
    'in order': '依序',
    Spacing: '間距',
    'A grid of {0} by {1} by {2} translucent cubes, drawn by the {3} method.':
      '{0} × {1} × {2} 個半透明立方體排成的方陣，以「{3}」方法繪製。',
    'A grid of {0} by {1} by {2} translucent cubes, drawn unsorted, so that near cubes wrongly hide the ones behind them.':
      '{0} × {1} × {2} 個半透明立方體排成的方陣，沒有排序就繪製，因此近處的立方體錯誤地擋住了後方的立方體。',
    'A grid of {0} by {1} by {2} translucent cubes, drawn sorted far to near by depth.':
      '{0} × {1} × {2} 個半透明立方體排成的方陣，依深度排序，由遠到近繪製。',
    'A grid of {0} by {1} by {2} translucent cubes, drawn sorted far to near by distance.':
      '{0} × {1} × {2} 個半透明立方體排成的方陣，依距離排序，由遠到近繪製。',
    'It must be one whole number or three (nx ny nz), for 1 to 1,000,000 cubes in all.':
      '必須是一個或三個整數（nx ny nz），立方體總數為 1 到 1,000,000。',
    'It must be an array of four bytes (RGBA, 0 to 255) for each cube.':
      '必須是陣列，每個立方體占四個位元組（RGBA，0 到 255）。',
    'It must be a whole number from 0.': '必須是 0 以上的整數。',
    'Submits one point for each cube, whose shader finds the face under each pixel.':
      '每個立方體只送出一個點，由著色器找出各像素處的面。',
    'Blend the cubes in index order. A near cube drawn early fills the depth buffer and hides those behind it.':
      '依索引順序混合立方體。先畫的近處立方體會寫入深度緩衝區，擋住它後方的立方體。',
    'Blend the cubes by the view-space depth of their centres, farthest first.':
      '依立方體中心在觀察空間中的深度，由遠到近混合。',
    'Blend the cubes from far to near, so that each is laid over everything behind it.':
      '由遠到近混合立方體，讓每一個都疊在它後方的所有東西上。',
    cubes: '立方體',
    'Submits the three faces of each cube that are towards the eye.':
      '每個立方體只送出朝向視點的三個面。',

    // figures/lab
    'It must be an STL, OBJ, glTF or GLB model, not flat shapes.':
      '必須是 STL、OBJ、glTF 或 GLB 模型，不能是平面圖形。',
    'A program can have {0} textures and models at most.': '一個程式最多只能有 {0} 個貼圖和模型。',
    "This program may fetch only from the page's own site, so not {0}.":
      '這個程式只能從本頁所在的網站取得檔案，因此無法取得 {0}。',
    'A texture must have pixels, as a PNG or JPEG has, and not be SVG or a web page.':
      '貼圖必須像 PNG 或 JPEG 一樣由像素構成，不能是 SVG 或網頁。',
    'It must be a number.': '必須是數字。',
    'It must be a number that GL can hold.': '必須是 GL 能表示的數字。',
    'It must be true or false.': '必須是 true 或 false。',
    'It must be text in quotation marks.': '必須是加上引號的文字。',
    'It must be an array, such as [1, 2, 3].': '必須是陣列，例如 [1, 2, 3]。',
    'It must be the name of a function, without "()".': '必須是函式名稱，不加「()」。',
    'It must be one of {0}.': '必須是下列其中之一：{0}。',
    'Argument {0} of {1} cannot be {2}.': '{1} 的第 {0} 個引數不能是 {2}。',
    'Argument {0} of {1} cannot be empty.': '{1} 的第 {0} 個引數不能是空的。',
    triangles: '三角形',
    'Draw triangles.': '繪製多個三角形。',
    triangle: '三角形',
    'Draw a triangle.': '繪製三角形。',
    'A call of {0} takes 9 numbers for each triangle (x, y, z of three corners), not {1}.':
      '呼叫 {0} 時每個三角形需要 9 個數字（三個頂點的 x、y、z），而不是 {1} 個。',
    'Draws a flat rectangle between two corners.': '以兩個對角繪製平面矩形。',
    rectangle: '矩形',
    'Draw a rectangle.': '繪製矩形。',
    'Draws a flat disc. It stays round, with its radius in the units of y.':
      '繪製平面圓盤。它永遠是正圓，半徑採用 y 的單位。',
    "A circle's radius cannot be negative.": '圓的半徑不能是負數。',
    circle: '圓',
    'Draw a circle.': '繪製圓形。',
    'Draws flat triangles, wound as they are given.': '依給定的環繞順序繪製平面三角形。',
    'Draws over the whole picture at z 0, whatever the transform.':
      '在 z = 0 處蓋滿整個畫面，不受變換影響。',
    'Draw over the whole picture.': '蓋滿整個畫面。',
    'WebGL cannot draw with different stencil references or masks for front and back faces. Draw twice, culling each kind of face in turn.':
      'WebGL 繪製時，正面和背面不能使用不同的模板參考值或遮罩。請繪製兩次，每次剔除其中一種面。',
    'A program can have {0} inputs at most.': '一個程式最多只能有 {0} 個輸入項。',
    "Gives the number that the reader's slider is at.": '傳回讀者的滑桿目前的數值。',
    'It must be above the least value.': '必須大於最小值。',
    'It must be a number from {0} to {1}.': '必須是 {0} 到 {1} 之間的數字。',
    'It must be above 0.': '必須大於 0。',
    "Gives whether the reader's checkbox is ticked.": '傳回讀者是否勾選了核取方塊。',
    'Gives the value that the reader has picked from a list, or else the first.':
      '傳回讀者從清單中選取的值；未選取時傳回第一個。',
    'A choice needs a label, and from 1 to {0} values.': '選單需要一個標籤，以及 1 到 {0} 個值。',
    "The light's direction cannot be (0, 0, 0).": '光的方向不能是 (0, 0, 0)。',
    'It must be 1 for a point, or 0 for a direction.': '必須是 1（點光源）或 0（平行光）。',
    "Or it can be an image's address, such as crate.png.": '也可以是影像的網址，例如 crate.png。',
    'shadow volume': '陰影體',
    'Draw a shadow volume.': '繪製陰影體。',
    'Colours later draws, from 0 to 1. It is white at first.':
      '設定之後繪製的顏色，範圍 0 到 1。一開始是白色。',
    'Gives the cube six colours, until the next color.': '給立方體六種顏色，直到下一次呼叫 color。',
    'Multiplies later draws by an image, or by checker, wood, bricks, grass or window. With no arguments, it ends that.':
      '把之後的繪製乘上一張影像，或 checker、wood、bricks、grass、window 其中之一。不加引數則取消。',
    'Shades later solids from a point, or a direction if w is 0. With no arguments, it ends that.':
      '以點光源照亮之後的實體；w 為 0 時是平行光。不加引數則取消。',
    'Draws the closed shadow volume of the solids that fn draws, from the light to infinity.':
      '為 fn 所畫的實體繪製封閉的陰影體，背向光源延伸到無限遠。',
    'Gives the sine.': '傳回正弦值。',
    'Gives the cosine.': '傳回餘弦值。',
    'Gives the tangent.': '傳回正切值。',
    'Gives the square root.': '傳回平方根。',
    'Gives x to the power y.': '傳回 x 的 y 次方。',
    'Gives x without its sign.': '傳回 x 的絕對值。',
    'Rounds down.': '向下取整數。',
    'Rounds up.': '向上取整數。',
    'Rounds to the nearest whole number.': '取最接近的整數。',
    'Gives the angle of the point (x, y), in radians.': '傳回點 (x, y) 的輻角，單位是弧度。',
    'Gives the least.': '傳回最小值。',
    'Gives the greatest.': '傳回最大值。',
    'Gives the [x, y, z, …] arrays in an array, farthest from the eye first.':
      '傳回陣列中的各個 [x, y, z, …]，離視點最遠的排在前面。',
    'Each point must be an array that starts with x, y and z.':
      '每個點都必須是以 x、y、z 開頭的陣列。',
    "The plane's normal cannot be (0, 0, 0).": '平面的法向量不能是 (0, 0, 0)。',
    'A shadow needs a light. Call light(x, y, z) before this.':
      '陰影需要光源。請先呼叫 light(x, y, z)。',
    'The opposite sides of the picture must have different coordinates.':
      '畫面相對的兩邊必須有不同的座標。',
    'Sets where the camera starts and looks, unless attributes say.':
      '設定攝影機的初始位置和注視點，除非屬性另有指定。',
    'The camera must be away from its target.': '攝影機不能和注視點重疊。',
    'Moves later draws. As in OpenGL, the last transform applies first.':
      '平移之後的繪製。和 OpenGL 一樣，最後寫的變換最先套用。',
    'Turns later draws about an axis.': '繞著一條軸旋轉之後的繪製。',
    'The axis cannot be (0, 0, 0).': '旋轉軸不能是 (0, 0, 0)。',
    'Scales later draws.': '縮放之後的繪製。',
    'Takes back all transforms.': '取消所有變換。',
    'Saves the transform.': '儲存目前的變換。',
    'Restores the transform that was last saved.': '還原最近儲存的變換。',
    'Reflects later draws, and their light, in the plane n·p = d. It reverses their winding.':
      '以平面 n·p = d 鏡射之後的繪製及其光源。環繞順序會因此反轉。',
    'Projects later draws from the light onto the plane n·p = d, unlit.':
      '把之後的繪製從光源投影到平面 n·p = d 上，不打光。',
    'The light lies in the plane, so it casts no shadow there.':
      '光源位在這個平面上，因此不會在上面投下陰影。',
    'Removes n·p > d from later solids, where p is after the transform. With no arguments, it ends that.':
      '從之後的實體裁掉 n·p > d 的部分，p 是變換後的位置。不加引數則取消。',
    'Does what camera does. Up is y or z, whichever is nearer to u.':
      '作用和 camera 相同。上方向取 y 和 z 之中較接近 u 的一個。',
    'Sets the coordinates of later flat draws and vertices. With no arguments, it ends that.':
      '設定之後平面繪製和頂點的座標系。不加引數則取消。',
    'Does what ortho does, with near −1 and far 1.': '作用和 ortho 相同，near 為 −1，far 為 1。',
    'With PROJECTION, identity, push and pop act on what ortho has set.':
      '設為 PROJECTION 時，identity、push 和 pop 會作用在 ortho 所設定的投影上。',
    cube: '立方體',
    'Draw a cube.': '繪製立方體。',
    'Draw a clipped cube.': '繪製裁切過的立方體。',
    sphere: '球體',
    'Draw a sphere.': '繪製球體。',
    'Draw a clipped sphere.': '繪製裁切過的球體。',
    torus: '圓環體',
    'Draw a torus.': '繪製圓環體。',
    'Draw a clipped torus.': '繪製裁切過的圓環體。',
    cylinder: '圓柱體',
    'Draw a cylinder.': '繪製圓柱體。',
    'Draw a clipped cylinder.': '繪製裁切過的圓柱體。',
    cone: '圓錐體',
    'Draw a cone.': '繪製圓錐體。',
    'Draw a clipped cone.': '繪製裁切過的圓錐體。',
    quad: '四邊形',
    'Draw a quad.': '繪製四邊形。',
    'Draw a clipped quad.': '繪製裁切過的四邊形。',
    plane: '平面',
    'Draw a plane.': '繪製平面。',
    'Draw a clipped plane.': '繪製裁切過的平面。',
    mesh: '網格',
    'Draw a mesh.': '繪製網格。',
    'Draw a clipped mesh.': '繪製裁切過的網格。',
    'Draw a model.': '繪製模型。',
    'Draw a clipped model.': '繪製裁切過的模型。',
    line: '線段',
    'Draw a line.': '繪製線段。',
    'Draws a cube, 1 across.': '繪製邊長為 1 的立方體。',
    'Draws a sphere, 1 across.': '繪製直徑為 1 的球體。',
    'Draws a ring round the z axis, 1 across.': '繪製環繞 z 軸、直徑為 1 的圓環。',
    'Draws a cylinder along y, 1 across and 1 high.': '繪製沿著 y 軸的圓柱體，直徑和高都是 1。',
    'Draws a cone that points up y, 1 across and 1 high.':
      '繪製尖端朝向 +y 的圓錐體，直徑和高都是 1。',
    'Draws a square that faces +z, 1 across.': '繪製朝向 +z、邊長為 1 的正方形。',
    'Draws a square that faces +y, 1 across.': '繪製朝向 +y、邊長為 1 的正方形。',
    'Draws triangles through the camera, from the corners in an array.':
      '用陣列中的頂點繪製三角形，會經過攝影機變換。',
    'Draws an STL, OBJ, glTF or GLB file, centred and 1 across.':
      '繪製 STL、OBJ、glTF 或 GLB 檔案，置中且大小為 1。',
    'Draws a thin, unlit line through the camera.': '繪製不受光的細線，會經過攝影機變換。',
    "Draws GLUT's cube.": '繪製 GLUT 的立方體。',
    "Draws GLUT's sphere.": '繪製 GLUT 的球體。',
    "Draws GLUT's cone, from z 0 up z.": '繪製 GLUT 的圓錐體，從 z = 0 往 +z 延伸。',
    "Draws GLUT's cylinder, from z 0 up z.": '繪製 GLUT 的圓柱體，從 z = 0 往 +z 延伸。',
    "Draws GLUT's torus.": '繪製 GLUT 的圓環體。',
    'A program can have tori of {0} different proportions at most.':
      '一個程式裡的圓環體最多只能有 {0} 種不同比例。',
    'Submits those faces of the cube first.': '先送出立方體的這幾個面。',
    stencil: '模板',
    'Clear {0}.': '清除{0}。',
    'Clear nothing.': '不清除任何內容。',
    "A scissor box's size cannot be negative.": '剪裁框的大小不能是負數。',
    'Turns on one of {0}.': '啟用下列其中之一：{0}。',
    'Turns it off again.': '再把它停用。',
    'Clears buffers, through the write masks and the scissor box.':
      '清除緩衝區，會受寫入遮罩和剪裁框限制。',
    'Sets the colour that a clear leaves.': '設定清除後的顏色。',
    'Sets the depth that a clear leaves.': '設定清除後的深度。',
    'Sets the stencil value that a clear leaves.': '設定清除後的模板值。',
    'Passes fragments where (ref & mask) func (stored & mask).':
      '讓符合 (ref & mask) func (儲存值 & mask) 的片段通過。',
    'Sets the stencil test for front or back faces.': '設定正面或背面的模板測試。',
    'Sets what each outcome of the tests does to the stencil.':
      '設定各種測試結果要如何修改模板值。',
    'Sets the stencil operations for front or back faces.': '設定正面或背面的模板操作。',
    'Sets which bits of the stencil are written.': '設定模板的哪些位元可以寫入。',
    'Sets the written bits for front or back faces.': '設定正面或背面可寫入的位元。',
    'Passes fragments where depth func stored.': '讓符合「深度 func 儲存值」的片段通過。',
    'Sets whether depth is written.': '設定是否寫入深度。',
    'Adds factor × its slope and units × the least step to each depth.':
      '把每個深度加上 factor × 深度斜率和 units × 最小間隔。',
    'Sets which faces are dropped.': '設定要剔除哪些面。',
    'Sets which winding is the front: CCW or CW.': '設定哪種環繞順序算是正面：CCW 或 CW。',
    'Sets the scissor box, in CSS pixels from the bottom left.':
      '設定剪裁框，以 CSS 像素計，原點在左下角。',
    'Passes fragments where alpha func ref. The shader discards the others.':
      '讓符合 alpha func ref 的片段通過，其餘的由著色器捨棄。',
    'Sets which channels are written.': '設定要寫入哪些色版。',
    "Sets the factors of the fragment's colour and the stored one.":
      '設定片段顏色和已儲存顏色的混合因子。',
    'Sets the factors, with others for alpha.': '設定混合因子，alpha 另外用一組。',
    'Sets how the two terms of a blend are combined.': '設定混合的兩項要如何結合。',
    'Sets the equation, with another for alpha.': '設定混合方程式，alpha 另外用一個。',
    'Sets the colour of the constant factors.': '設定常數因子所用的顏色。',
    'Half a turn, in radians.': '半圈的弧度。',
    'Seconds. The figure then moves, and has a pause button.':
      '秒數。用到它時，圖會動起來，並出現暫停按鈕。',
    "The picture's width, in CSS pixels.": '畫面的寬度，以 CSS 像素計。',
    "The picture's height, in CSS pixels.": '畫面的高度，以 CSS 像素計。',
    '{0} takes 1 argument, not {1}.': '{0} 需要 1 個引數，而不是 {1} 個。',
    '{0} takes {1} arguments, not {2}.': '{0} 需要 {1} 個引數，而不是 {2} 個。',
    'The transforms add up to more than GL can hold.': '這些變換累積起來，超出了 GL 能表示的範圍。',
    'More than 1,024 transforms are saved. Each push() needs its pop().':
      '儲存的變換超過 1,024 個。每個 push() 都要有對應的 pop()。',
    'This pop() has no push() before it.': '這個 pop() 前面沒有 push()。',
    'Colours run from 0 to 1, so a larger number counts as 1. Divide by 255.':
      '顏色的範圍是 0 到 1，更大的數字都會當成 1。請除以 255。',
    'This draw is outside the picture.': '這次繪製落在畫面之外。',
    'This draw is far larger than the picture.': '這次繪製比畫面大得多。',
    'Its x, y and z run from −1 to 1, not in pixels.':
      '它的 x、y、z 範圍是 −1 到 1，單位不是像素。',
    'This needs a glBegin before it.': '這前面需要有 glBegin。',
    'Starts triangles, quads, their strips, a fan or a convex polygon.':
      '開始繪製三角形、四邊形、它們的帶狀、扇形或凸多邊形。',
    'The glBegin before this one has no glEnd.': '上一個 glBegin 沒有對應的 glEnd。',
    'For lines, write line().': '要畫線段，請用 line()。',
    'Adds a corner: flat with two numbers, and through the camera with three.':
      '加入頂點：兩個數字是平面頂點，三個數字則會經過攝影機變換。',
    'Sets the normal of later corners, up to glEnd. Without one, faces are lit flat.':
      '設定之後頂點的法向量，直到 glEnd。沒有設定時，各面採用平面著色。',
    'Sets the place of later corners in the texture, from its bottom left.':
      '設定之後頂點的貼圖座標，原點在左下角。',
    'Draws the corners since glBegin.': '繪製 glBegin 之後的各個頂點。',
    'Plane on line {0}': '第 {0} 行的平面',
    Plane: '平面',
    original: '原始程式',
    'Call {0}.': '呼叫 {0}。',
    skipped: '已略過',
    Program: '程式',
    Scenery: '布景',
    'The lab skips this call, as it has its own buffers, shaders and camera.':
      '實驗室有自己的緩衝區、著色器和攝影機，因此略過這個呼叫。',
    'Tab completes {0}.': '按 Tab 自動完成 {0}。',
    'The program has no input named {0}.': '程式裡沒有名為 {0} 的輸入項。',
    'It has {0}.': '現有的是：{0}。',
    'The program takes more than the limit of 1,000,000 operations.':
      '程式的運算次數超過 1,000,000 的上限。',
    'The arrays have more than the limit of 1,000,000 items.':
      '陣列的元素總數超過 1,000,000 的上限。',
    'The program has more than the limit of 10,000 draws.': '程式的繪製次數超過 10,000 的上限。',
    'The solids have more than the limit of 5,000,000 triangles.':
      '實體的三角形總數超過 5,000,000 的上限。',
    'This is not a function.': '這不是函式。',
    '{0} is a constant.': '{0} 是常數。',
    'There is no item {0} in an array of length {1}.': '長度為 {1} 的陣列裡沒有索引為 {0} 的元素。',
    'An index must be a whole number, not {0}. Use floor().':
      '索引必須是整數，不能是 {0}。請使用 floor()。',
    '{0} is not a number that GL can hold.': '{0} 不是 GL 能表示的數字。',
    "Only a variable or an array's item can be assigned to.": '只能指定值給變數或陣列元素。',
    'The lab has no "**". Write pow(x, y).': '實驗室不支援「**」。請寫成 pow(x, y)。',
    'Expected a value.': '這裡應該是一個值。',
    'This text is never closed with its quotation mark.': '這段文字少了結尾的引號。',
    'This "{0}" is never closed with "{1}".': '這個「{0}」少了對應的「{1}」。',
    'Expected "," or "{0}".': '這裡應該是「,」或「{0}」。',
    'Calls go deeper than the limit of 64 levels.': '呼叫深度超過 64 層的上限。',
    'Values or blocks are nested too deeply here.': '這裡的值或區塊巢狀太深。',
    'An array cannot have {0} items.': '陣列不能有 {0} 個元素。',
    'The lab has no matrices or vectors, such as {0}. Write translate(), rotate(), scale() and camera(), and a point as [x, y, z].':
      '實驗室沒有 {0} 這類矩陣或向量。請使用 translate()、rotate()、scale() 和 camera()，點則寫成 [x, y, z]。',
    'The lab cannot know what {0} draws. Write cube(), quad(), mesh([x, y, z, …]) or model(url) in its place.':
      '實驗室無從得知 {0} 畫的是什麼。請改寫成 cube()、quad()、mesh([x, y, z, …]) 或 model(url)。',
    'The lab has no {0}. Write light(x, y, z) and color(r, g, b).':
      '實驗室沒有 {0}。請使用 light(x, y, z) 和 color(r, g, b)。',
    'The lab has no objects, so it has no {0}. Use variables and arrays.':
      '實驗室沒有物件，因此也沒有 {0}。請使用變數和陣列。',
    'The lab has no pointers. Pass the number or the array itself.':
      '實驗室沒有指標。請直接傳入數字或陣列。',
    'Line {0}': '第 {0} 行',
    'The program ends instead.': '但程式到這裡就結束了。',
    'Found "{0}".': '實際上是「{0}」。',
    'Found the invisible character U+{0}.': '實際上是看不見的字元 U+{0}。',
    'Expected "{0}".': '這裡應該是「{0}」。',
    'This comment is never closed with "*/".': '這段註解少了結尾的「*/」。',
    'The lab has no preprocessor. Write if (…) { … } instead.':
      '實驗室沒有前置處理器。請改寫成 if (…) { … }。',
    'Did you mean {0}?': '是要寫 {0} 嗎？',
    '"{0}" must be inside a loop.': '「{0}」必須放在迴圈裡。',
    'The lab\'s language has no "{0}".': '實驗室的語言裡沒有「{0}」。',
    'This "else" follows no "if".': '這個「else」前面沒有「if」。',
    'Expected a call, such as rect(0, 0, 1, 1).': '這裡應該是函式呼叫，例如 rect(0, 0, 1, 1)。',
    'Expected "(" or "=" after {0}.': '{0} 後面應該是「(」或「=」。',
    'Nothing is done with this value.': '這個值沒有用到。',
    'Expected a name.': '這裡應該是名稱。',
    'Write for (const x of xs) to go through an array.': '要走訪陣列，請寫 for (const x of xs)。',
    'Expected "{".': '這裡應該是「{」。',
    'A loop starts with a declaration or an assignment.': '迴圈要以宣告或指定值開頭。',
    'The program is longer than the limit of 1 MB.': '程式的長度超過 1 MB 的上限。',
    'The lab has no preprocessor. Write const {0} = … in place of its #define.':
      '實驗室沒有前置處理器。請用 const {0} = … 取代它的 #define。',
    'The scenery runs before the lines above it.': '布景部分會比它上方的各行先執行。',
    '{0} has no value yet.': '{0} 還沒有值。',
    '{0} is not defined.': '{0} 尚未定義。',
    '{0} is not a function.': '{0} 不是函式。',
    'Define it below a line {0}, as in function {1}() { cube(); }, or delete the call.':
      '請在 {0} 這一行下方定義它，例如 function {1}() { cube(); }，或刪除這個呼叫。',
    'The lab has no {0}.': '實驗室沒有 {0}。',
    'Expected a number, but this has no value.': '這裡應該是數字，但它沒有值。',
    'Expected a number but found {0}.': '這裡應該是數字，實際上是 {0}。',
    'Expected an array, such as [1, 2, 3].': '這裡應該是陣列，例如 [1, 2, 3]。',
    'This text is longer than the limit of 10,000 characters.':
      '這段文字超過 10,000 個字元的上限。',

    // figures/lab/presets
    'Draw it again a little larger, except on the 1s.': '稍微放大再畫一次，但避開值為 1 的像素。',
    'Draw the clipped cube, back faces too. Through the cut\nonly one face is seen, which inverts 0x00 to 0xFF.':
      '繪製裁切過的立方體，背面也要畫。\n從切口只看得到一個面，它把 0x00 反轉成 0xFF。',
    'Paint the cap on the pixels that hold 0xFF.': '在值為 0xFF 的像素上畫出封蓋。',
    'Start from opaque black.': '從不透明的黑色開始。',
    'The second pair of factors keeps the picture opaque.': '第二對因子讓畫面維持不透明。',
    'Count the upright bar, with colour off.': '關閉顏色寫入，對直條計數。',
    'Count the level bar. The overlap now holds 2.': '對橫條計數。重疊處現在是 2。',
    'The stencil starts at 0, so a test for 0 passes everywhere.\nWith any other reference the triangle disappears.':
      '模板值一開始是 0，所以和 0 比較的測試到處都會通過。\n換成其他任何參考值，三角形就會消失。',
    'The mask keeps only the low four bits of both sides,\nso 0xF0 equals the stored 0x00 and the triangle is drawn.':
      '遮罩只保留兩邊最低的四個位元，\n所以 0xF0 等於儲存的 0x00，三角形就畫出來了。',
    '0x0F is greater than the stored 0, so the small triangle\npasses and leaves 0x0F behind.':
      '0x0F 大於儲存的 0，\n所以小三角形通過測試，並留下 0x0F。',
    "Wipe the colour. The stencil keeps the triangle's shape.":
      '清除顏色。模板仍保留著三角形的形狀。',
    'A larger triangle fails on the marked pixels, so only the\npart that frames them is drawn.':
      '較大的三角形在已標記的像素上無法通過測試，\n所以只畫出它們周圍的一圈。',
    'Draw the square, and write 1 wherever it lands.': '繪製正方形，並在它蓋到的地方寫入 1。',
    'Only a border is left.': '只剩下一圈邊框。',
    'Draw the triangle, and write 1 wherever it lands.': '繪製三角形，並在它蓋到的地方寫入 1。',
    'The long side runs through the centre of scaling,\nso it stays put and gets no border.':
      '長邊通過縮放中心，\n所以它留在原位，也就沒有邊框。',
    'Wipe the colour, to see what the stencil alone has found.':
      '清除顏色，看看光靠模板找到了什麼。',
    'Draw the clipped cube, +z first and +x last. Where two\nfaces overlap, the result depends on which came first.':
      '繪製裁切過的立方體，+z 最先，+x 最後。\n兩個面重疊處的結果，要看哪一個先畫。',
    'Orange: the near face came first. The far one then\nfailed the depth test and wrote 0x0F.':
      '橘色：近處的面先畫。\n遠處的面接著沒通過深度測試，寫入了 0x0F。',
    'Slate: the far face came first, so both passed and\ninverted twice. That is 0x00, like the empty background.':
      '灰藍色：遠處的面先畫，兩個面都通過，反轉兩次。\n結果是 0x00，和空白的背景一樣。',
    'Only depth can tell the two apart: wipe the pixels that\nare still at the far plane.':
      '只有深度能分辨這兩者：\n清除仍在遠平面上的像素。',
    'With no stencil, blend the upright bar.': '不用模板，混合直條。',
    'Blend the level bar. The overlap gets red twice.': '混合橫條。重疊處混入了兩次紅色。',
    'Keep the opacity in the buffer: clear its alpha to a half.':
      '把不透明度存在緩衝區裡：將 alpha 清除為 0.5。',
    "Blend the upright bar by the buffer's alpha, not its own.":
      '用緩衝區的 alpha 混合直條，而不是它自己的。',
    'Make the picture opaque, so that nothing shows through.': '讓畫面不透明，以免透出背景。',
    'Draw the upright bar where the stencil is 0, and count it.':
      '在模板值為 0 的地方繪製直條，並且計數。',
    'The level bar fails in the overlap, which is blended once.':
      '橫條在重疊處無法通過測試，那裡只混合一次。',
    'Count the level bar, with colour off.': '關閉顏色寫入，對橫條計數。',
    'Draw the upright bar only where nothing was counted.': '只在沒有計數的地方繪製直條。',
    'Draw the upright bar where the count is odd, and zero it.':
      '在計數為奇數的地方繪製直條，並把計數歸零。',
    'Do the same with the level bar. The overlap stays black.': '橫條也照樣處理。重疊處維持黑色。',
    'Draw either bar where the count is 2, and zero it.':
      '在計數為 2 的地方繪製任一條，並把計數歸零。',
    Operation: '運算',
    'Move the ball': '移動球體',
    'Stencil test': '模板測試',
    'The depth test alone gives the union.': '光靠深度測試就能得到聯集。',
    'Start each surface afresh.': '每個表面都重新開始。',
    'Lay the depth of one side of one solid.': '寫入一個實體其中一側的深度。',
    "Count the other's faces in front of it. Odd is inside.":
      '計算另一個實體擋在它前方的面數。奇數就是在內部。',
    'Paint the surface where the count says to keep it.': '在計數表示該保留的地方畫出表面。',
    'Near plane': '近平面',
    'Draw the yard.': '繪製庭院。',
    'Draw the wall. The stencil method writes 1 where it is seen.':
      '繪製牆面。模板方法會在看得到牆的地方寫入 1。',
    'Draw the star, with its depths pulled towards the eye.': '繪製星形，並把它的深度往視點拉近。',
    'Draw the star on the 1s, with no depth test to lose.':
      '在值為 1 的地方繪製星形，不做深度測試，也就不會失敗。',
    'Draw the star a hair off the wall, and hope.': '把星形畫在離牆一點點的地方，然後碰運氣。',
    Threshold: '門檻值',
    'Draw the ground and the crate.': '繪製地面和木箱。',
    'Draw the tufts in any order. Their clear texels are\ndiscarded, and write neither colour nor depth.':
      '以任意順序繪製草叢。透明的紋素會被捨棄，\n不寫入顏色，也不寫入深度。',
    'Blend the tufts. Their clear texels still write depth,\nand hide the tufts that come later.':
      '混合草叢。透明的紋素仍會寫入深度，\n因而擋住後畫的草叢。',
    'Clip plane': '裁切平面',
    'Flip the winding': '反轉環繞順序',
    'Draw the room.': '繪製房間。',
    'Draw the frame, which lies behind the glass.': '繪製位在鏡面後方的鏡框。',
    'Paint the glass, and write 1 where it can be seen.': '畫出鏡面，並在看得到它的地方寫入 1。',
    'The reflection lies behind the glass, so clear the depth.':
      '鏡像位在鏡面後方，所以要清除深度。',
    'Draw the room reflected: only on the 1s, only beyond\nthe glass, and with its faces wound the other way.':
      '繪製房間的鏡像：只畫在值為 1 的地方，只畫鏡面後方的部分，\n並反轉各面的環繞順序。',
    'Blend the glass over the reflection.': '把鏡面混合到鏡像上。',
    'Near to far': '由近到遠',
    'Draw the towers, and add 1 for each fragment that is shaded.':
      '繪製高塔，每著色一個片段就加 1。',
    'Tint each pixel by its count, from blue for 1 to red for 5 or more.':
      '依計數為像素上色：1 是藍色，5 以上是紅色。',
    Light: '光源',
    Fault: '瑕疵',
    'Draw the floor, and write 1 on it.': '繪製地板，並在上面寫入 1。',
    'Flatten the things from the light, and darken the 1s.\nEach becomes 0, so no pixel is darkened twice.':
      '從光源把物體壓扁到地面，調暗值為 1 的像素。\n它們隨即變成 0，所以不會被調暗兩次。',
    'Draw the things themselves.': '繪製物體本身。',
    Levels: '層級',
    Twist: '扭轉',
    'Depth steps': '深度步驟',
    'Add 1 inside the portal, where the stencil is k.': '在傳送門內模板值為 k 的地方加 1。',
    'Paint the next sky there, and reset the depth to far.':
      '在那裡畫出下一層的天空，並把深度重設為最遠。',
    "Take the 1 back, and write the portal's own depth.":
      '把那個 1 減回去，並寫入傳送門本身的深度。',
    'Draw the room where the stencil is k.': '在模板值為 k 的地方繪製房間。',
    'Clear to the colour of the sky.': '清除成天空的顏色。',
    Count: '計數方式',
    'Show the volumes': '顯示陰影體',
    'Draw the scene, all of it lit.': '繪製場景，全部受光。',
    "Count the volumes' faces behind each pixel: 1 up for\na back face, and 1 down for a front face.":
      '計算每個像素後方的陰影體表面：\n背面加 1，正面減 1。',
    'Count the faces in front of each pixel. That is wrong\nwhenever something hides the lamp from the eye.':
      '計算每個像素前方的面。\n只要有東西擋在燈和視點之間，結果就會出錯。',
    'Darken the pixels whose count is not 0.': '調暗計數不是 0 的像素。',
    'At first, this ball puts the eye in shadow.': '一開始，這顆球讓視點落在陰影裡。',
    'Draw the lamp.': '繪製燈。',
    "Tint the volumes' front faces.": '為陰影體的正面上色。',
    'Far to near': '由遠到近',
    'Draw all that is opaque first.': '先繪製所有不透明的物體。',
    'Blend each window over what is already there. One that\ncomes too early hides those behind it.':
      '把每扇窗混合到既有的內容上。\n太早畫的窗會擋住它後方的窗。',

    // figures/lab
    'The file is longer than the limit of 1 MB.': '檔案的長度超過 1 MB 的上限。',
    'The file is a web page or other markup, not a list of calls.':
      '這個檔案是網頁或其他標記文字，不是一連串的呼叫。',
    'This glBegin has no glEnd.': '這個 glBegin 沒有對應的 glEnd。',
    'Then 1 more step.': '之後還有 1 個步驟。',
    'Then {0} more steps.': '之後還有 {0} 個步驟。',
    'The picture that a list of GL calls draws.': '一連串 GL 呼叫所繪製的畫面。',
    'The program draws nothing.': '程式沒有繪製任何東西。',
    'The picture is out of date.': '畫面不是最新的。',
    csg: '建構實體幾何',
    decal: '貼花',
    grass: '草叢',
    windows: '窗戶',
    overdraw: '過度繪製',
    mirror: '鏡子',
    portal: '傳送門',
    'planar-shadow': '平面陰影',
    'shadow-volume': '陰影體',
    'default-value': '預設值',
    'read-mask': '讀取遮罩',
    'cut-out': '挖空',
    outline: '外框',
    'broken-outline': '殘缺的外框',
    cap: '封蓋',
    'cap-alone': '只有封蓋',
    'draw-order': '繪製順序',
    'source-dst-alpha': '來源（目的 alpha）',
    union: '聯集',
    difference: '差集',
    xor: '互斥或',
    intersect: '交集',
    'It must be names and values, as in "angle: 45; test: LESS".':
      '必須是名稱和值，例如「angle: 45; test: LESS」。',

    // figures/outline
    shape: '圖形',
    'Draw a copy {0} times the size, only where the stencil is still 0.':
      '繪製放大為 {0} 倍的複本，只畫在模板值仍是 0 的地方。',
    'enlarged copy': '放大的複本',
    'Paint {0} with one quad where it was counted, which sets bit 0x80 there and wipes the count.':
      '用一個四邊形在已計數的地方為「{0}」上色，同時設定位元 0x80 並清除計數。',
    'Paint {0} with a quad each where they were counted, which sets bit 0x80 there and wipes the count.':
      '各用一個四邊形在已計數的地方為「{0}」上色，同時設定位元 0x80 並清除計數。',
    'Wipe the counts that are left outside the view box.': '清除殘留在檢視框之外的計數。',
    'the shape': '圖形',
    'the copy': '複本',
    "Blend the copy, {0} times the size, only where the shape's bit is not set.":
      '混合放大為 {0} 倍的複本，只畫在圖形的位元沒有設定的地方。',
    Shape: '形狀',
    Width: '寬度',
    Scale: '縮放',
    'A {0} with an outline {1} pixels wide.': '帶有 {1} 像素寬外框的{0}。',
    'A {0} with an outline made from a copy {1} times its size.':
      '帶有外框的{0}，外框來自放大為 {1} 倍的複本。',
    square: '正方形',
    stroke: '描邊',
    scale: '縮放',
    'outlined part': '加外框的零件',
    object: '物體',
    'With colour off, mark the outlined parts with 1 in the stencil, hidden or not.':
      '關閉顏色寫入，在模板中把要加外框的零件標記為 1，不論有沒有被擋住。',
    'With colour off, mark the object with 1 in the stencil, holes and all.':
      '關閉顏色寫入，在模板中把物體連同孔洞一起標記為 1。',
    'Draw the object.': '繪製物體。',
    'Draw a thick line along its edges, only where the stencil is still 0: the outer half shows.':
      '沿著邊緣畫一條粗線，只畫在模板值仍是 0 的地方：露出來的是外側那一半。',
    'Draw the object, and mark its pixels with 1 in the stencil.':
      '繪製物體，並在模板中把它的像素標記為 1。',

    // figures/region
    'Cannot draw the shapes property.': '無法繪製 shapes 屬性。',
    '{0} is a 3D model, not SVG or GeoJSON.': '{0} 是 3D 模型，不是 SVG 或 GeoJSON。',
    '{0} has no filled shapes, and op="{1}" combines only those.':
      '{0} 裡沒有填色的圖形，而 op="{1}" 只能組合填色的圖形。',
    'Leave op out to draw its strokes.': '拿掉 op 就能繪製它的線條。',
    'The picture shows their ink.': '畫面顯示它們的填色和線條。',
    'The picture shows what any covers.': '畫面顯示任一圖形蓋到的區域。',
    'The picture shows what all cover.': '畫面顯示所有圖形都蓋到的區域。',
    'The picture shows the first minus the rest.': '畫面顯示第一個圖形扣掉其餘圖形的區域。',
    'The picture shows the last minus the rest.': '畫面顯示最後一個圖形扣掉其餘圖形的區域。',
    'The picture shows what an odd number cover.': '畫面顯示被奇數個圖形蓋到的區域。',
    'The picture shows the last alone.': '畫面只顯示最後一個圖形。',
    'The picture shows each in turn, stronger where they overlap.':
      '畫面依序顯示各個圖形，重疊處顏色較深。',
    'Flat shapes, drawn with {0}.': '平面圖形，以「{0}」運算繪製。',
    'Two bars, drawn with {0}.': '兩個長條，以「{0}」運算繪製。',
    '1 shape, drawn with {0}.': '1 個圖形，以「{0}」運算繪製。',
    '{0} shapes, drawn with {1}.': '{0} 個圖形，以「{1}」運算繪製。',
    'as-drawn': '照原樣',
    'It must be minX minY width height, with sizes above 0.':
      '必須是「minX minY 寬 高」，而且寬和高要大於 0。',
    'It must be GeoJSON, or an array of GeoJSON and { op, shapes }.':
      '必須是 GeoJSON，或由 GeoJSON 和 { op, shapes } 組成的陣列。',
    'It must be x y pairs separated by ";", or an array of [x, y].':
      '必須是以「;」分隔的 x y 數對，或由 [x, y] 組成的陣列。',
    'Arrow keys move a shape, further with Shift. Enter picks the next; Home resets.':
      '方向鍵可移動圖形，按住 Shift 會移得更遠。Enter 選取下一個，Home 重設。',
    'Shape {0} of {1}, moved {2}': '圖形 {0}/{1}，已移動 {2}',
    'Shape {0} of {1}': '圖形 {0}/{1}',
    'Shape {0} of {1} ({2}), moved {3}': '圖形 {0}/{1}（{2}），已移動 {3}',
    'Shape {0} of {1} ({2})': '圖形 {0}/{1}（{2}）',
    'the result': '結果',

    // figures/section
    'Draw what the cut leaves, and count every face, hidden or not: each back face adds 1 to the stencil and each front face takes 1 away.':
      '繪製剖切後剩下的部分，並計算每一個面，不論有沒有被擋住：每個背面讓模板值加 1，每個正面讓它減 1。',
    'Draw what the cut leaves, and count every face, hidden or not: each face inverts the stencil.':
      '繪製剖切後剩下的部分，並計算每一個面，不論有沒有被擋住：每個面都會反轉模板值。',
    'Draw what the cut leaves, and count every face, hidden or not: a face in front inverts the stencil and a hidden one sets it to 0x0F.':
      '繪製剖切後剩下的部分，並計算每一個面，不論有沒有被擋住：在前方的面會反轉模板值，被擋住的面則把它設為 0x0F。',
    'With colour off, count the faces beyond plane {0}: each face inverts the stencil.':
      '關閉顏色寫入，計算平面 {0} 後方的面：每個面都會反轉模板值。',
    'With colour off, count the faces beyond the plane: each face inverts the stencil.':
      '關閉顏色寫入，計算平面後方的面：每個面都會反轉模板值。',
    'With colour off, count the faces beyond plane {0}: each back face adds 1 to the stencil and each front face takes 1 away.':
      '關閉顏色寫入，計算平面 {0} 後方的面：每個背面讓模板值加 1，每個正面讓它減 1。',
    'With colour off, count the faces beyond the plane: each back face adds 1 to the stencil and each front face takes 1 away.':
      '關閉顏色寫入，計算平面後方的面：每個背面讓模板值加 1，每個正面讓它減 1。',
    'Paint plane {0} wherever the count is not 0. There the faces did not cancel, so the plane is inside the solid.':
      '在計數不是 0 的地方畫出平面 {0}。那裡的面沒有互相抵銷，表示平面位在實體內部。',
    'Paint the plane wherever the count is not 0. There the faces did not cancel, so the plane is inside the solid.':
      '在計數不是 0 的地方畫出平面。那裡的面沒有互相抵銷，表示平面位在實體內部。',
    rim: '切口邊線',
    corner: '交線',
    'Draw a line along the cut, only outside the cap: its outer half shows.':
      '沿著切口畫線，只畫在封蓋之外：露出來的是外側那一半。',
    'Draw a line where this plane meets another, only inside the solid.':
      '在這個平面和另一個平面的相交處畫線，只畫在實體內部。',
    'Clear the stencil for the next count.': '清除模板，準備下一次計數。',
    'Count the faces of the glass that lie beyond the plane.': '計算位在平面後方的玻璃表面。',
    'Blend a faint cap where that count is not 0.': '在這個計數不是 0 的地方混合一層淡淡的封蓋。',
    'This model is open: it has holes, so the cap is drawn as if they were closed.':
      '這個模型沒有封閉：它有破洞，封蓋是當作破洞已補起來繪製的。',
    'Plane {0}': '平面 {0}',
    Axis: '軸',
    tilted: '傾斜',
    Flip: '翻轉',
    Hatch: '剖面線',
    Cutaway: '局部剖切',
    'A {0} cut by a plane, with the cut left open.': '被一個平面剖切的{0}，切口沒有封起來。',
    'A {0} cut by {1} planes, with the cut left open.': '被 {1} 個平面剖切的{0}，切口沒有封起來。',
    'A {0} cut by a plane, with the cut capped by the {1} method.':
      '被一個平面剖切的{0}，切口以「{1}」方法封蓋。',
    'A {0} cut by {1} planes, with the cut capped by the {2} method.':
      '被 {1} 個平面剖切的{0}，切口以「{2}」方法封蓋。',
    winding: '環繞數',
    parity: '奇偶',
    'replace-invert': '取代與反轉',
    'It must be up to three planes separated by ";", each "nx ny nz [d]" or an axis such as x or -y.':
      '必須是以「;」分隔、最多三個的平面，每個寫成「nx ny nz [d]」，或 x、-y 這樣的軸。',
    'It must be a CSS colour or none, or several separated by ";".':
      '必須是 CSS 顏色或 none，也可以是以「;」分隔的多個值。',
    solid: '實體',
    'Draw what the cut leaves.': '繪製剖切後剩下的部分。',
    'Paint the cap wherever the stencil is 0xFF, with no regard to depth.':
      '在模板值為 0xFF 的地方畫出封蓋，不考慮深度。',
    'uncut part': '不剖切的零件',
    'Draw the parts that the planes leave whole.': '繪製不被平面剖切的零件。',

    // formats
    'The server sent an HTML page instead of the file. Check the address: it may lead to an error page, a login or a preview.':
      '伺服器傳回的是 HTML 網頁，而不是檔案。請檢查網址：它可能連到錯誤頁、登入頁或預覽頁。',
    'The file is a Git LFS pointer, not the file itself. Fetch LFS files before publishing the site.':
      '這個檔案是 Git LFS 指標，而不是檔案本身。發布網站前請先取回 LFS 檔案。',
    'The file is a compressed archive. Unpack it first.': '這個檔案是壓縮檔。請先解壓縮。',
    'The file is a PLY file. Convert it to STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      '這是 PLY 檔。請轉成 STL、OBJ、glTF、GLB、SVG 或 GeoJSON。',
    'The file is an FBX file. Convert it to STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      '這是 FBX 檔。請轉成 STL、OBJ、glTF、GLB、SVG 或 GeoJSON。',
    'The file is a STEP file. Convert it to STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      '這是 STEP 檔。請轉成 STL、OBJ、glTF、GLB、SVG 或 GeoJSON。',
    'The file is empty.': '檔案是空的。',
    'The file is UTF-16 text. Save it as UTF-8.': '這是 UTF-16 文字檔。請另存成 UTF-8。',
    'The file is not STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      '這個檔案不是 STL、OBJ、glTF、GLB、SVG 或 GeoJSON。',
    'The drawing has no filled shapes.': '圖稿裡沒有填色的圖形。',
    'Part of this figure did not load. The network may be down.':
      '這張圖有一部分沒有載入。網路可能中斷了。',
    'A page opened from disk cannot read other files. Give this one as a data: URL.':
      '從磁碟開啟的網頁無法讀取其他檔案。請改用 data: URL 提供這個檔案。',
    "The request failed. The network may be down, the server may not allow this origin (CORS), or the page's content security policy may forbid it (connect-src).":
      '請求失敗。可能是網路中斷、伺服器不允許這個來源（CORS），或網頁的內容安全政策禁止這項請求（connect-src）。',
    'The server answered {0}.': '伺服器回應了 {0}。',
    'The file is larger than the limit of 2 GB.': '檔案的大小超過 2 GB 的上限。',
    'The download broke off after {0} bytes.': '下載在 {0} 個位元組後中斷。',
    'Cannot load {0}.': '無法載入 {0}。',
    "The file's meshopt data is damaged.": '檔案的 meshopt 資料已損毀。',
    "One of the file's accessors is not valid.": '檔案裡有一個存取器無效。',
    'The file refers to {0}[{1}], which it does not have.':
      '檔案參照了 {0}[{1}]，但裡面並沒有這一項。',
    'The file is cut short or damaged: {0} should have {1} bytes, but has {2}.':
      '檔案不完整或已損毀：{0} 應該有 {1} 個位元組，實際上只有 {2} 個。',
    'The file is glTF version 1. Convert it to version 2.':
      '這是第 1 版的 glTF 檔。請轉成第 2 版。',
    'The file is cut short within the GLB header.': '檔案在 GLB 標頭中就中斷了。',
    'The file is JSON, but not glTF: it has no "asset".':
      '這個檔案是 JSON，但不是 glTF：它沒有「asset」。',
    "The file's Draco data is damaged.": '檔案的 Draco 資料已損毀。',
    "The file's Draco data lacks attribute {0}.": '檔案的 Draco 資料缺少屬性 {0}。',
    'A triangle names vertex {0}, but its mesh has only {1}.':
      '有三角形參照了頂點 {0}，但它的網格只有 {1} 個頂點。',
    'A vertex names joint {0}, which its skin does not have.':
      '有頂點參照了關節 {0}，但它的蒙皮裡沒有這個關節。',
    "One of the file's meshes has attributes that do not match the mesh's vertices.":
      '檔案裡有一個網格的屬性和它的頂點不相符。',
    'The file requires the extension {0}, which is not supported.':
      '檔案需要擴充功能 {0}，但目前不支援。',
    'Nothing in the model can be seen: every material is wholly transparent.':
      '模型裡沒有看得見的東西：所有材質都完全透明。',
    'The file is cut short or not valid glTF ({0}).': '檔案不完整，或不是有效的 glTF（{0}）。',
    'The transform of a node holds something that is not a number.':
      '某個節點的變換裡有不是數字的內容。',
    'Node {0} is inside itself or has more than one parent.':
      '節點 {0} 包含了自己，或有不只一個父節點。',
    'It is a KTX2 image, which is not supported. Save it as PNG, JPEG or WebP.':
      '它是 KTX2 影像，目前不支援。請另存成 PNG、JPEG 或 WebP。',
    'It has no image in a supported format. Save it as PNG, JPEG or WebP.':
      '它沒有任何影像是支援的格式。請另存成 PNG、JPEG 或 WebP。',
    "The file's {0} compression needs WebAssembly, which this page does not allow. Add 'wasm-unsafe-eval' to script-src in the content security policy.":
      "檔案的 {0} 壓縮需要 WebAssembly，但本頁不允許使用。請在內容安全政策的 script-src 加上 'wasm-unsafe-eval'。",
    'The standalone script has no Draco decoder. Save the model with meshopt compression or none, or use gl-figures.js.':
      '獨立版指令碼不含 Draco 解碼器。請用 meshopt 壓縮或不壓縮來儲存模型，或改用 gl-figures.js。',
    'The model has more than the limit of {0} triangles.': '模型的三角形數量超過 {0} 的上限。',
    'The model has more than the limit of {0} vertices.': '模型的頂點數量超過 {0} 的上限。',
    'The model has more than the limit of {0} placed meshes.':
      '模型裡放置的網格數量超過 {0} 的上限。',
    'Lines and points in this model are not shown.': '這個模型裡的線和點不會顯示。',
    'This STL file has no "endsolid" at its end, so it may be cut short.':
      '這個 STL 檔的結尾沒有「endsolid」，可能不完整。',
    'Some textures are not shown, because their faces have no texture coordinates.':
      '部分貼圖沒有顯示，因為它們所在的面沒有貼圖座標。',
    'The model holds only lines or points, and no triangles.': '模型只有線或點，沒有三角形。',
    "Files that a model names are fetched only from the model's own origin.":
      '模型參照的檔案只會從和模型相同的來源取得。',
    'The file needs the separate file {0}. Save it as one GLB file.':
      '這個檔案還需要另一個檔案 {0}。請存成單一的 GLB 檔。',
    'The model needs {0}, which cannot be loaded.': '模型需要 {0}，但無法載入。',
    'A face names vertex {0}, but there are only {1}.':
      '有一個面參照了頂點 {0}，但總共只有 {1} 個頂點。',
    'The file may be cut short.': '檔案可能不完整。',
    "Only the first {0} of the model's MTL files are read.": '只會讀取模型的前 {0} 個 MTL 檔。',
    'The file {0} has no materials, or is not an MTL file in UTF-8.':
      '檔案 {0} 裡沒有材質，或不是 UTF-8 編碼的 MTL 檔。',
    'The colours of an MTL file are not shown.': '有一個 MTL 檔的顏色沒有顯示。',
    'The model uses materials that its MTL does not have, such as {0}.':
      '模型用到了它的 MTL 裡沒有的材質，例如 {0}。',
    'The MTL has a Kd, d or Tr that cannot be read in {0}.':
      'MTL 的 {0} 裡有無法讀取的 Kd、d 或 Tr。',
    'The MTL makes every face wholly transparent, so its d and Tr are ignored.':
      'MTL 讓所有的面都完全透明，因此忽略其中的 d 和 Tr。',
    'A face names no vertex in line {0}.': '第 {0} 行的面沒有參照任何頂點。',
    'A face is not valid in line {0}.': '第 {0} 行的面無效。',
    'A face has too few vertices in line {0}.': '第 {0} 行的面頂點太少。',
    'This OBJ file may be cut short: its faces leave out {0} of its {1} vertices.':
      '這個 OBJ 檔可能不完整：{1} 個頂點中有 {0} 個沒有任何面用到。',
    'This OBJ file may be cut short: its last face has no line break after it.':
      '這個 OBJ 檔可能不完整：最後一個面的後面沒有換行。',
    'The file has vertices but no faces. It is cut short, or holds only points.':
      '檔案有頂點卻沒有面。它不完整，或是只含有點。',
    'A number is missing or not valid in line {0}.': '第 {0} 行少了數字，或數字無效。',
    'The file ends there, so it may be cut short.': '檔案到那裡就結束了，可能不完整。',
    'The line reads "{0}".': '那一行的內容是「{0}」。',
    'The file is cut short within the STL header.': '檔案在 STL 標頭中就中斷了。',
    'The file is cut short: the STL header promises {0} triangles, but there is room for {1}.':
      '檔案不完整：STL 標頭宣稱有 {0} 個三角形，但只容得下 {1} 個。',
    'This STL file holds more than the triangles that its header counts. Only those are shown.':
      '這個 STL 檔的內容比標頭記載的三角形還多，只會顯示有記載的部分。',
    'A facet has too few vertices in line {0}.': '第 {0} 行的小面頂點太少。',
    'The file is cut short in the middle of a facet.': '檔案在某個小面的中間就中斷了。',
    'The file is not valid JSON, or is cut short ({0}).':
      '檔案不是有效的 JSON，或是不完整（{0}）。',
    'The value is {0}.': '這個值是 {0}。',
    '{0} is missing.': '缺少 {0}。',
    '{0} is {1}.': '{0} 是 {1}。',
    'It must be an array.': '必須是陣列。',
    'It must be a pair of finite numbers, [x, y].': '必須是一對有限的數字，也就是 [x, y]。',
    'A ring of {0} lies outside its polygon or in a hole, where it draws nothing.':
      '{0} 有一個環落在它的多邊形之外或洞裡，不會畫出任何東西。',
    '{0} polygons, first {1}, have a ring that lies outside them or in a hole, where it draws nothing.':
      '{0} 個多邊形（第一個是 {1}）有環落在外部或洞裡，不會畫出任何東西。',
    'Cannot fill {0}.': '無法填色：{0}。',
    'An island needs a polygon of its own, in a MultiPolygon.':
      '島需要在 MultiPolygon 裡有自己的多邊形。',
    'It must be a GeoJSON type, such as Polygon, Feature or FeatureCollection.':
      '必須是 GeoJSON 型別，例如 Polygon、Feature 或 FeatureCollection。',
    'It must be GeoJSON or { op, shapes }.': '必須是 GeoJSON 或 { op, shapes }。',
    'A group contains itself.': '有一個群組包含了自己。',
    'The drawing has more than the limit of {0} vertices.': '圖稿的頂點數量超過 {0} 的上限。',
    'The drawing has more than the limit of {0} rings or elements.':
      '圖稿的環或元素數量超過 {0} 的上限。',
    'The drawing has more than the limit of {0} operands.': '圖稿的運算元數量超過 {0} 的上限。',
    'The drawing has more than the limit of {0} levels of nesting.':
      '圖稿的巢狀層數超過 {0} 的上限。',
    '{0} is "{1}", but must be one of {2}.': '{0} 是「{1}」，但必須是下列其中之一：{2}。',
    'translucent mask': '處半透明遮罩',
    'group opacity': '處群組不透明度',
    'Drawn without {0}.': '繪製時已忽略：{0}。',
    'The file is not well-formed SVG, or is cut short ({0}).':
      '檔案不是格式正確的 SVG，或是不完整（{0}）。',
    'The file is not SVG: its root is <{0}>.': '這個檔案不是 SVG：它的根元素是 <{0}>。',
    'A <use> of #{0} is part of a loop.': '參照 #{0} 的 <use> 形成了循環參照。',
    'With each <use> expanded, the drawing has more than the limit of {0} elements.':
      '展開所有 <use> 之後，圖稿的元素數量超過 {0} 的上限。',
    '<path> past an error in its data': '個 <path> 資料出錯之後的部分',
    '<{0}> with only a stroke': '個只有線條的 <{0}>',
    '<use> of something outside this SVG': '個參照這個 SVG 之外內容的 <use>',
    'The <{0}> #{1} is part of a loop.': '<{0}> #{1} 形成了循環參照。',
    'The topology names arc {0}, which it does not have.': '拓撲參照了弧段 {0}，但裡面並沒有它。',
    'The topology lacks its objects or its arcs.': '拓撲缺少物件或弧段。',
    "The topology's transform must have two numbers in scale and two in translate.":
      '拓撲的 transform 裡，scale 和 translate 必須各有兩個數字。',
    'The topology has no object named "{0}".': '拓撲裡沒有名為「{0}」的物件。',
    'The topology is not valid ({0}).': '拓撲無效（{0}）。',

    // frame
    'Start from empty buffers.': '從空的緩衝區開始。',
    cover: '覆蓋矩形',
    'WebGL refuses {0} with {1}, so this is emulated.':
      'WebGL 不允許 {0} 搭配 {1}，因此這裡是模擬的。',

    // geometry
    'reverse-difference': '反向差集',
    replace: '取代',
    "The model's holes could not be traced.": '無法描出模型破洞的邊界。',
    'The model holds no triangles.': '模型裡沒有三角形。',
    'A vertex has the coordinate {0}.': '有一個頂點的座標是 {0}。',
    'The model is {0} across, outside the range of 1e-15 to 1e15.':
      '模型的尺寸是 {0}，超出 1e-15 到 1e15 的範圍。',
    tube: '圓管',
    'torus-knot': '環面紐結',

    // host
    Pause: '暫停',
    Play: '播放',
    'Scroll the page': '捲動頁面',
    'Drag freely': '自由拖曳',
    'Reset view': '重設檢視',
    'It must be three numbers: x y z.': '必須是三個數字：x y z。',
    'It must be two numbers: x y.': '必須是兩個數字：x y。',
    'Only the first {0} labels are shown.': '只會顯示前 {0} 個標註。',
    'A label must be a child of its figure, with nothing else round it.':
      '標註必須是圖的直接子元素，外面不能再包其他元素。',
    'It must be numbers of steps, as in "2" or "1 3-5".':
      '必須是步驟的編號，例如「2」或「1 3-5」。',
    'Set {0} here: it is too long to copy.': '請在這裡設定 {0}：它太長了，無法複製。',
    'The page has let go of the file at {0}.': '網頁已經釋放了 {0} 的檔案。',
    Notice: '提示',
    'Try again': '再試一次',
    'Show all': '全部顯示',
    'A figure.': '一張圖。',
    'Arrow keys turn it, plus and minus zoom, and Home goes back.':
      '方向鍵可旋轉，加號和減號可縮放，Home 回到原位。',
    'It must be away from the camera-target.': '不能和 camera-target 重疊。',
    'It must be more than near.': '必須大於 near。',
    'The model has more than the limit of {0} creases, so none is drawn.':
      '模型的摺邊數量超過 {0} 的上限，因此全部不繪製。',
    crease: '摺邊',
    'Draw a thin line along each crease that is not hidden.': '沿著每條沒被擋住的摺邊畫一條細線。',
    'Cannot draw the child <svg>.': '無法繪製子元素 <svg>。',
    ghost: '虛影',
    glass: '玻璃',
    Undo: '復原',
    Redo: '重做',
    Reset: '重設',
    Layers: '層數',
    all: '全部',
    'Only a model from src has parts.': '只有來自 src 的模型才有零件。',
    'Its only name for a part is {0}.': '它唯一的零件名稱是 {0}。',
    'Its partNames property has all {0} names, which begin with {1}.':
      '它的 partNames 屬性列出全部 {0} 個名稱，前幾個是 {1}。',
    'Its parts are {0}.': '它的零件有 {0}。',
    'The object has no part called "{0}".': '物體裡沒有名為「{0}」的零件。',
    "The browser cannot draw this SVG. It must be well formed, have its xmlns, be served as image/svg+xml and be allowed by the page's policy (img-src).":
      '瀏覽器無法繪製這個 SVG。它必須格式正確、帶有 xmlns、以 image/svg+xml 類型提供，而且網頁的政策（img-src）要允許它。',
    'The file is a web page, not an image.': '這個檔案是網頁，不是影像。',
    'The file is damaged, or not an image that this browser can read.':
      '檔案已損毀，或不是這個瀏覽器能讀取的影像。',
    'The image has more than the limit of 67 million pixels.': '影像超過 6700 萬像素的上限。',
    "The page's policy (img-src) must allow this image.": '網頁的政策（img-src）必須允許這張影像。',
    'It must be checker or a CSS colour, such as teal, #ff000080 or a var() that is defined.':
      '必須是 checker 或 CSS 顏色，例如 teal、#ff000080 或已定義的 var()。',
    'It must be two numbers from 0 to 1: x y.': '必須是兩個 0 到 1 之間的數字：x y。',
    'It must be names of attributes.': '必須是屬性的名稱。',
    'It must be a number above 0.': '必須是大於 0 的數字。',
    'It must be a whole number from 1.': '必須是 1 以上的整數。',
    'It must be a whole number from 1 to 32.': '必須是 1 到 32 之間的整數。',
    'It must be present, absent, or two rates in radians a second: x y.':
      '只能留空、省略，或寫兩個以每秒弧度計的速率：x y。',
    'It must be present, absent, or one or more of {0}.':
      '只能留空、省略，或是下列一項或多項：{0}。',
    'It needs sync, which names the group of figures.': '它需要 sync 來指定圖所屬的群組。',
    'It must be one or more of {0}.': '必須是下列一項或多項：{0}。',
    'It must be present, absent, "true" or "false".': '只能留空、省略，或寫「true」或「false」。',
    'It must be text.': '必須是文字。',
    'It must be names separated by ";".': '必須是以「;」分隔的名稱。',
    'It must be a CSS colour, such as teal, #ff000080 or a var() that is defined.':
      '必須是 CSS 顏色，例如 teal、#ff000080 或已定義的 var()。',
    'It must be url(...) with the address of an image, or a CSS colour, such as teal, #ff000080 or a var() that is defined.':
      '必須是含有影像網址的 url(...)，或 CSS 顏色，例如 teal、#ff000080 或已定義的 var()。',
    '[{0} items]': '[{0} 個項目]',
    '{0}="{1}" is not valid.': '{0}="{1}" 無效。',
    Loading: '載入中',
    'Part of this figure did not load.': '這張圖有一部分沒有載入。',

    // inspector
    Red: '紅',
    Green: '綠',
    Blue: '藍',
    'Not written': '不寫入',
    result: '結果',
    'Not copied': '未複製',
    Copied: '已複製',
    'The browser would not copy it. Copy it from here.': '瀏覽器拒絕複製。請從這裡手動複製。',
    "A material's alphaTest is GEQUAL, so any other test goes into the shader.":
      '材質的 alphaTest 固定是 GEQUAL，其他測試都要寫進著色器。',
    'A material has one stencil state for both sides, so draw each side in turn.':
      '材質的正反兩面共用一組模板狀態，所以兩面要分開繪製。',
    'That changes the order of the faces, which may show where they overlap.':
      '這會改變各個面的順序，在重疊處可能看得出來。',
    'This is the blend that {0} gives.': '這就是 {0} 會產生的混合。',
    "A material's colorWrite is for all four channels, so ask WebGL itself.":
      '材質的 colorWrite 同時作用在四個色版，所以要直接呼叫 WebGL。',
    'Calling setClearColor() would premultiply this colour.':
      '呼叫 setClearColor() 會預乘這個顏色。',
    'Unless the mask is locked, clear() clears every bit.':
      '除非鎖定遮罩，否則 clear() 會清除所有位元。',
    "In three.js nothing copies the canvas's depths, so ask WebGL itself.":
      'three.js 無法複製畫布的深度，所以要直接呼叫 WebGL。',
    'This is three.js. draw() renders a mesh with a material, in any colour that is given.':
      '這是 three.js。draw() 以材質算繪一個網格；有指定顏色時就使用該顏色。',
    'Store colours as they are given.': '照原樣儲存指定的顏色。',
    'ShaderLab has no constant factor, so the fragment shader multiplies by it.':
      'ShaderLab 沒有常數因子，因此由片段著色器來乘。',
    'ShaderLab has no constant factor, so the fragment shader blends.':
      'ShaderLab 沒有常數因子，因此由片段著色器來混合。',
    "Before each draw, copy the target to a texture, and read dst from that. A draw's faces then do not blend with each other.":
      '每次繪製前，把算繪目標複製到貼圖，再從中讀取 dst。如此一來，同一次繪製的各個面不會互相混合。',
    "Unity's manual promises Offset only from −1 to 1, so check that this is enough.":
      'Unity 手冊只保證 Offset 在 −1 到 1 之間有效，請確認偏移量是否足夠。',
    "Unity cannot copy the camera's depths directly. Draw over the whole picture with ZTest Always, and put _CameraDepthTexture out as SV_Depth.":
      'Unity 無法直接複製攝影機的深度。請以 ZTest Always 蓋滿整個畫面，並把 _CameraDepthTexture 輸出為 SV_Depth。',
    'This is ShaderLab. Put these passes in a SubShader, and give each its HLSL program.':
      '這是 ShaderLab。請把這些 Pass 放進 SubShader，並為每個 Pass 加上 HLSL 程式。',
    'Run the C# and the draws in this order, from a CommandBuffer called cmd.':
      '請在名為 cmd 的 CommandBuffer 中，依這個順序執行 C# 程式碼和各次繪製。',
    'The colours are for the Gamma colour space.': '這些顏色適用於 Gamma 色彩空間。',
    'The figure lays the result over {0}, as premultiplied.':
      '這張圖把結果視為已預乘，疊在 {0} 上。',
    'Where UNITY_REVERSED_Z is defined, a shader reads 1 for near and 0 for far.':
      '有定義 UNITY_REVERSED_Z 時，著色器讀到的深度近處是 1，遠處是 0。',
    '{0} cannot cull both sides. That draws nothing, so this step is left out.':
      '{0} 無法同時剔除兩面。那樣什麼都不會畫，因此省略這個步驟。',
    'The alpha test never passes, so this step is left out.':
      'alpha 測試永遠不會通過，因此省略這個步驟。',
    '{0} has no frontFace, so front and back are swapped here.':
      '{0} 沒有 frontFace，因此這裡對調了正面和背面。',
    "If it is the object's own matrix that mirrors it, the engine does that itself, so swap them back.":
      '如果鏡射來自物體本身的矩陣，引擎會自己對調，這時請換回來。',
    '{0} has no alpha test, so the fragment shader discards what fails.':
      '{0} 沒有 alpha 測試，因此由片段著色器捨棄未通過的片段。',
    'Nothing is cleared here.': '這裡不清除任何內容。',
    '{0} clears only whole buffers, so draw a rectangle over the whole picture.':
      '{0} 只能清除整個緩衝區，所以改成繪製一個蓋滿畫面的矩形。',
    'It lies at depth {0}, where the far plane is at 1.': '它位在深度 {0}，遠平面的深度是 1。',
    '{0} does not promise points larger than a pixel, so draw a square for each.':
      '{0} 不保證點能大於一個像素，所以要為每個點繪製一個正方形。',
    'WebGPU has no constant-alpha factor, so all four channels hold the alpha.':
      'WebGPU 沒有常數 alpha 因子，因此四個色版都填入 alpha。',
    'WebGPU counts rows from the top.': 'WebGPU 的像素列是從頂端算起。',
    '{0} ignores the factors, and WebGPU requires both to be one.':
      '{0} 會忽略因子，而 WebGPU 要求兩者都是 one。',
    'WebGPU takes a whole number for depthBias, so {0} is rounded.':
      'WebGPU 的 depthBias 只接受整數，因此 {0} 已經過捨入。',
    'This is WebGPU. draw() adds shaders to a state, makes the pipeline and draws.':
      '這是 WebGPU。draw() 會為狀態加上著色器、建立管線，然後繪製。',
    'In clip space, z runs from 0 to 1, where in GL it runs from −1.':
      '在裁切空間中，z 的範圍是 0 到 1，GL 則是從 −1 開始。',
    'To smooth edges as here, draw into textures of 4 samples and resolve them.':
      '要像這裡一樣讓邊緣平滑，請繪製到 4 倍多重取樣的貼圖，再加以解析。',
    'Send the commands to the GPU.': '把命令送交 GPU。',
    '1 more line follows.': '後面還有 1 行。',
    '{0} more lines follow.': '後面還有 {0} 行。',
    'From step {0}. The copy has every step.': '從步驟 {0} 開始。複製的內容包含所有步驟。',
    Code: '程式碼',
    Language: '語言',
    'Copy code': '複製程式碼',
    'Copy as HTML': '複製為 HTML',
    'Save PNG': '儲存 PNG',
    'Pixel {0} holds these values.': '像素 {0} 存有下列的值。',
    Colour: '顏色',
    Stencil: '模板',
    Depth: '深度',
    'Chosen pixel': '選取的像素',
    'Pixel {0}': '像素 {0}',
    Pixel: '像素',
    'Pixel history': '像素歷程',
    'What happened at this pixel': '這個像素上發生的事',
    Step: '步驟',
    'These values are for the centre of the pixel. The picture may smooth the edge beside it.':
      '這些值對應像素的中心。畫面可能會把旁邊的邊緣平滑化。',
    'No fragment has reached this pixel.': '沒有片段到達這個像素。',
    '{0} to {1} of {2} events': '第 {0} 到 {1} 個事件，共 {2} 個',
    First: '最前',
    Earlier: '較早',
    Later: '較晚',
    Last: '最後',
    passes: '通過',
    fails: '未通過',
    changed: '已變更',
    ref: '參考值',
    stored: '儲存值',
    'Leaves {0}.': '維持 {0} 不變。',
    'Stencil write': '模板寫入',
    'Depth test': '深度測試',
    'Polygon offset': '多邊形偏移',
    'Moves its depth from {0} to {1}.': '把它的深度從 {0} 移到 {1}。',
    Blend: '混合',
    Clear: '清除',
    'Pick a pixel to pause the figure and see why it looks as it does.':
      '選取一個像素，就能暫停動畫，看看它為什麼是這個樣子。',
    'Pick another in the picture.': '可以在畫面中改選別的像素。',
    Buffers: '緩衝區',
    'The pixels around it, enlarged': '周圍像素的放大圖',
    'Pixel cursor. Arrow keys move it by one pixel, or by ten with Shift.':
      '像素游標。方向鍵每次移動一個像素，按住 Shift 則移動十個。',
    'Colour buffer after step {0}': '步驟 {0} 之後的顏色緩衝區',
    'Depth buffer after step {0}': '步驟 {0} 之後的深度緩衝區',
    'Alpha buffer after step {0}': '步驟 {0} 之後的 alpha 緩衝區',
    'Stencil buffer after step {0}, which holds {1} values':
      '步驟 {0} 之後的模板緩衝區，含有 {1} 種值',
    'Stencil buffer after step {0}, which holds {1}': '步驟 {0} 之後的模板緩衝區，含有 {1}',
    'Changed since the draw before': '和上一次繪製相比有變更',
    'Previous step': '上一步',
    'Play the steps': '播放各個步驟',
    'Stop playing the steps': '停止播放步驟',
    'Next step': '下一步',
    Steps: '步驟',
    'Step {0} of {1}': '第 {0} 步，共 {1} 步',
    'No steps': '沒有步驟',
    '{0} of {1}': '{0} / {1}',
    'The figure has no picture to probe.': '這張圖沒有可以探測的畫面。',
    'The point of probe({0}, {1}) is outside the picture, which is {2} by {3} CSS pixels.':
      'probe({0}, {1}) 的點落在畫面之外，畫面大小是 {2} × {3} CSS 像素。',
    'depth {0}': '深度 {0}',
    'near {0}': '近 {0}',
    '{0} far': '{0} 遠',
    'alpha 0': 'alpha 0',
    Legend: '圖例',
    Accumulation: '累積',
    Revealage: '透出度',
    'The width must be a number from 1 to {0}.': '寬度必須是 1 到 {0} 之間的數字。',
    'The figure has no picture to save.': '這張圖沒有可以儲存的畫面。',
    'This method has no {0} buffer.': '這個方法沒有 {0} 緩衝區。',
    'There is no step {0}: this figure has 1 step.': '沒有步驟 {0}：這張圖只有 1 個步驟。',
    'There is no step {0}: this figure has {1} steps.': '沒有步驟 {0}：這張圖只有 {1} 個步驟。',
    'Passes where alpha {0} {1}.': 'alpha {0} {1} 時通過。',
    'Never passes.': '永遠不通過。',
    'WebGL has no alpha test, so the shader discards what fails.':
      'WebGL 沒有 alpha 測試，因此由著色器捨棄未通過的片段。',
    'source alpha': '來源 alpha',
    'stored alpha': '儲存的 alpha',
    constant: '常數',
    'constant alpha': '常數 alpha',
    'Stores {0}.': '寫入：{0}。',
    'For alpha it stores {0}.': 'alpha 寫入：{0}。',
    'The constant is {0}.': '常數是 {0}。',
    '1 point': '1 個點',
    '{0} points': '{0} 個點',
    '1 triangle': '1 個三角形',
    '{0} triangles': '{0} 個三角形',
    'The shader reads this pixel of {0}.': '著色器會讀取 {0} 中的這個像素。',
    'Alpha test': 'Alpha 測試',
    'Ask for a window with 8 stencil bits and 24 depth bits.':
      '要求一個具有 8 位元模板和 24 位元深度的視窗。',
    'This is WebGL2. A context has a stencil buffer only if you ask for one.':
      '這是 WebGL2。必須明確要求，繪圖環境才會有模板緩衝區。',
    'front face': '正面',
    'back face': '背面',
    '{0} face': '{0} 面',
    'Culled: no effect here.': '已剔除：對這裡沒有影響。',
    'Clipped away by the cut: no effect here.': '已被剖切裁掉：對這裡沒有影響。',
    'Clipped away by the near plane: no effect here.': '已被近平面裁掉：對這裡沒有影響。',
    'Clipped away by the far plane: no effect here.': '已被遠平面裁掉：對這裡沒有影響。',
    'The stencil test never passes.': '模板測試永遠不會通過。',
    'The stencil test wants more than {0} and finds {1}.': '模板測試要求大於 {0}，實際是 {1}。',
    'The stencil test wants at least {0} and finds {1}.': '模板測試要求至少是 {0}，實際是 {1}。',
    'The stencil test wants less than {0} and finds {1}.': '模板測試要求小於 {0}，實際是 {1}。',
    'The stencil test wants at most {0} and finds {1}.': '模板測試要求最多是 {0}，實際是 {1}。',
    'The stencil test wants {0} and finds {1}.': '模板測試要求等於 {0}，實際是 {1}。',
    'The stencil test wants anything but {0} and finds {1}.':
      '模板測試要求不等於 {0}，實際是 {1}。',
    'It reads only bits {0}.': '它只讀取 {0} 這些位元。',
    'Stopped.': '被擋下。',
    'Hidden by the depth test.': '被深度測試判定為遮蔽。',
    'Stopped by the depth test.': '被深度測試擋下。',
    'Passes.': '通過。',
    'Drawn.': '已繪製。',
    'Blended.': '已混合。',
    'The polygon offset has brought it nearer.': '多邊形偏移把它拉近了。',
    'The polygon offset has pushed it back.': '多邊形偏移把它推遠了。',
    'Adds 1 to the stencil: {0}.': '模板值加 1：{0}。',
    'Adds 1 to stencil bits {0}: {1}.': '模板的位元 {0} 加 1：{1}。',
    'Takes 1 from the stencil: {0}.': '模板值減 1：{0}。',
    'Takes 1 from stencil bits {0}: {1}.': '模板的位元 {0} 減 1：{1}。',
    'Zeroes the stencil: {0}.': '模板值歸零：{0}。',
    'Zeroes stencil bits {0}: {1}.': '模板的位元 {0} 歸零：{1}。',
    'Sets the stencil: {0}.': '設定模板值：{0}。',
    'Sets stencil bits {0}: {1}.': '設定模板的位元 {0}：{1}。',
    'Inverts the stencil: {0}.': '反轉模板值：{0}。',
    'Inverts stencil bits {0}: {1}.': '反轉模板的位元 {0}：{1}。',
    'The count wraps round.': '計數溢位繞回。',
    'Stopped: this pixel is outside the scissor box.': '被擋下：這個像素在剪裁框之外。',
    'Drops front faces.': '剔除正面。',
    'Drops back faces.': '剔除背面。',
    'Drops all faces.': '剔除所有的面。',
    'Clockwise is front.': '順時針是正面。',
    'Passes where nearer.': '較近時通過。',
    'Passes at the same depth.': '深度相同時通過。',
    'Passes where nearer or level.': '較近或深度相同時通過。',
    'Passes where farther.': '較遠時通過。',
    'Passes at any other depth.': '深度不同時通過。',
    'Passes where farther or level.': '較遠或深度相同時通過。',
    'Always passes.': '一律通過。',
    'Depth is not written.': '不寫入深度。',
    'Keeps to {0} by {1} pixels, from ({2}, {3}) at the bottom left.':
      '限制在 {0} × {1} 像素內，左下角是 ({2}, {3})。',
    'Adds {0} × its slope and {1} × the least step to each depth.':
      '把每個深度加上 {0} × 深度斜率和 {1} × 最小間隔。',
    red: '紅',
    green: '綠',
    blue: '藍',
    alpha: 'alpha',
    'Writes only {0}.': '只寫入：{0}。',
    'Writes no colour.': '不寫入顏色。',
    "Takes the picture's depth.": '沿用畫面的深度。',
    'Sets colour to {0}.': '把顏色設為 {0}。',
    'The write mask keeps colour as it is.': '寫入遮罩讓顏色維持不變。',
    'Sets depth to {0}.': '把深度設為 {0}。',
    'The write mask keeps depth as it is.': '寫入遮罩讓深度維持不變。',
    'Sets the stencil to {0}.': '把模板值設為 {0}。',
    'The write mask keeps the stencil as it is.': '寫入遮罩讓模板值維持不變。',
    'Sets nothing.': '不設定任何值。',
    Target: '算繪目標',
    Scissor: '剪裁測試',
    Off: '關閉',
    Reads: '讀取',
    Draw: '繪製',
    Culling: '面剔除',
    None: '無',
    Written: '寫入',
    'Keeps the value.': '保留原值。',
    'Writes 0.': '寫入 0。',
    'Writes {0}.': '寫入 {0}。',
    'Adds 1, up to 255.': '加 1，最多到 255。',
    'Subtracts 1, down to 0.': '減 1，最少到 0。',
    'Inverts the bits.': '反轉各個位元。',
    'Adds 1.': '加 1。',
    'Subtracts 1.': '減 1。',
    'Front faces': '正面',
    'Back faces': '背面',
    'Draws where stencil & {0} is above {1}.': '在模板值 & {0} 大於 {1} 的地方繪製。',
    'Draws where stencil & {0} is at least {1}.': '在模板值 & {0} 至少是 {1} 的地方繪製。',
    'Draws where stencil & {0} is below {1}.': '在模板值 & {0} 小於 {1} 的地方繪製。',
    'Draws where stencil & {0} is at most {1}.': '在模板值 & {0} 最多是 {1} 的地方繪製。',
    'Draws where stencil & {0} equals {1}.': '在模板值 & {0} 等於 {1} 的地方繪製。',
    'Draws where stencil & {0} is not {1}.': '在模板值 & {0} 不等於 {1} 的地方繪製。',
    pass: '通過',
    'depth fail': '深度測試失敗',
    fail: '模板測試失敗',
    'Writes 0 on {0}.': '{0}時寫入 0。',
    'Writes {0} on {1}.': '{1}時寫入 {0}。',
    'Adds 1 on {0}, up to 255.': '{0}時加 1，最多到 255。',
    'Subtracts 1 on {0}, down to 0.': '{0}時減 1，最少到 0。',
    'Inverts the bits on {0}.': '{0}時反轉各個位元。',
    'Adds 1 on {0}.': '{0}時加 1。',
    'Subtracts 1 on {0}.': '{0}時減 1。',
    'Changes nothing.': '不做任何變更。',
    'Only bits {0} are written.': '只寫入 {0} 這些位元。',
    'Make the further targets, each as large as the picture.':
      '建立其他算繪目標，每個都和畫面一樣大。',

    // passes
    'Discarded: alpha {0} is not less than {1}.': '已捨棄：alpha {0} 不小於 {1}。',
    'Discarded: alpha {0} is not equal to {1}.': '已捨棄：alpha {0} 不等於 {1}。',
    'Discarded: alpha {0} is greater than {1}.': '已捨棄：alpha {0} 大於 {1}。',
    'Discarded: alpha {0} is not greater than {1}.': '已捨棄：alpha {0} 不大於 {1}。',
    'Discarded: alpha {0} is equal to {1}.': '已捨棄：alpha {0} 等於 {1}。',
    'Discarded: alpha {0} is less than {1}.': '已捨棄：alpha {0} 小於 {1}。',
    'Discarded: the alpha test never passes.': '已捨棄：alpha 測試永遠不會通過。',
    '{0} clipped parts': '{0} 個裁切過的部分',
    'view box': '檢視框',
    "Count {0} in the stencil's lowest bit, colour off: every face flips it, so only the inside is left at 1.":
      '關閉顏色寫入，用模板的最低位元對「{0}」計數：每個面都會翻轉它，最後只有內部是 1。',
    "Count {0} in the stencil's low bits, colour off: front faces add 1 and back faces take 1, so only the inside is left non-zero.":
      '關閉顏色寫入，用模板的低位元對「{0}」計數：正面加 1，背面減 1，最後只有內部不是零。',
    'The contours of {0} wind so often that the count could wrap round to 0: set it to 1 there.':
      '「{0}」的輪廓環繞太多次，計數可能繞回 0：在那些地方把它設為 1。',
    'Flip bit {0} under each triangle of {1}, colour off. Only its inside lies under an odd number, so it needs no count.':
      '關閉顏色寫入，在「{1}」的每個三角形底下翻轉位元 {0}。只有內部被奇數個三角形蓋到，因此不必計數。',
    '{0} separate parts': '{0} 個分開的部分',
    'shape {0}': '圖形 {0}',
    'Cover with a quad that sets bit {0} inside {1}, and wipes the count.':
      '用一個四邊形覆蓋：在「{1}」內部設定位元 {0}，並清除計數。',
    'Cover with a quad that clears bit {0} inside {1}, and wipes the count.':
      '用一個四邊形覆蓋：在「{1}」內部把位元 {0} 歸零，並清除計數。',
    'Cover with a quad that flips bit {0} inside {1}.':
      '用一個四邊形覆蓋：在「{1}」內部翻轉位元 {0}。',
    'Cover with a quad that wipes the count.': '用一個四邊形覆蓋，清除計數。',
    'Cover with a quad that keeps bit {0} inside {1}, and zeroes all else.':
      '用一個四邊形覆蓋：保留「{1}」內部的位元 {0}，其餘全部歸零。',
    'Cover with a quad that flips bit {0} everywhere.': '用一個四邊形覆蓋，全面翻轉位元 {0}。',
    'The groups branch more than 7 levels deep, which 8 stencil bits cannot hold.':
      '群組的分支超過 7 層，8 位元的模板容納不下。',
    'Blend {0} with no stencil, so that overlaps blend again.':
      '不用模板來混合「{0}」，重疊處會再混合一次。',
    'Blend one quad where bit 0x80 is set: each pixel of {0} gets the colour once.':
      '在位元 0x80 已設定的地方混合一個四邊形：「{0}」的每個像素只會上色一次。',
    'Discarded: nothing is here to lay down.': '已捨棄：這裡沒有東西可以疊上去。',
    'Copy this target to the picture, only so that it can be seen here.':
      '把這個算繪目標複製到畫面，只是為了讓這裡看得到它。',
    'Copy the depths of what is opaque, so that the glass can be tested against them.':
      '複製不透明物體的深度，以便用來測試玻璃。',
    'Start an empty stack for what is translucent.': '為半透明物體建立一個空的疊層。',
    'Peel layer {0}: keep the nearest surface that is behind layer {1}.':
      '剝離第 {0} 層：保留第 {1} 層後方最近的表面。',
    'Peel layer 1: keep the nearest surface.': '剝離第 1 層：保留最近的表面。',
    'layer {0}': '第 {0} 層',
    'Clear a target for layer {0}.': '為第 {0} 層清空一個算繪目標。',
    'Lay layer {0} under the stack.': '把第 {0} 層墊到疊層底下。',
    'Add up the surfaces behind the last layer, the nearer ones with more weight.':
      '加總最後一層後方的各個表面，越近的權重越大。',
    'In any order, add up the colours, the nearer ones with more weight, and multiply up what shows through.':
      '以任意順序加總顏色，越近的權重越大，同時把透出的比例連乘起來。',
    average: '平均值',
    'Start the sums at 0, and the revealage at 1.': '總和從 0 開始，透出度從 1 開始。',
    'Divide the sum by its weights, and give it the alpha that the revealage leaves.':
      '把總和除以權重的和，並以 1 減去透出度當作 alpha。',
    stack: '疊層',
    'Lay the stack over the picture, and smooth its edges.': '把疊層蓋到畫面上，並讓邊緣平滑。',
    'Discarded: something opaque hides it.': '已捨棄：被不透明的物體擋住。',
    'Discarded: an earlier layer has taken it.': '已捨棄：先前的某一層已經取走它。',
    'Layer A': '層 A',
    'Layer B': '層 B',
    Stack: '疊層',
    Sums: '總和',
    'Sum of weights': '權重總和',
    'Opaque depths': '不透明深度',
    "Its alpha, {0}, is below its material's cutoff of {1}.":
      '它的 alpha 是 {0}，低於材質的門檻值 {1}。',
    'The texture {0} is not shown, so its faces have their base colour.':
      '貼圖 {0} 沒有顯示，對應的面會使用基本色。',
    'In all, {0} textures are not shown.': '共有 {0} 張貼圖沒有顯示。',
    'The model has more than the limit of {0} textures, so some faces have only their base colour.':
      '模型的貼圖數量超過 {0} 的上限，因此部分的面只有基本色。',

    // prose
    'The link needs for, with the id of a figure.': '連結需要 for 屬性，值是某張圖的 id。',
    'No figure has the id {0}.': '沒有 id 是 {0} 的圖。',
    "The link's figure has no attribute {0}.": '連結所指的圖沒有屬性 {0}。',
    'The link sets nothing. Give it an attribute of its figure.':
      '這個連結沒有設定任何東西。請為它加上所指那張圖的某個屬性。',

    // simulation
    'GPUs round colours in their own ways. The final colour shown is the one stored.':
      '各家 GPU 捨入顏色的方式不同。這裡顯示的最終顏色是實際儲存的值。',
    'The centre of this pixel lies on an edge, where GPUs differ. This history takes the side that gives the stored values.':
      '這個像素的中心剛好在一條邊上，各家 GPU 的處理不同。這份歷程採用能得出儲存值的那一側。',
    'Two surfaces here are at the same depth, to within rounding. This history takes the order that gives the stored values.':
      '這裡有兩個表面的深度在捨入誤差內相同。這份歷程採用能得出儲存值的那種先後順序。',
    'An alpha here is at the limit of its test, where GPUs differ. This history takes the side that gives the stored values.':
      '這裡有個 alpha 剛好在測試的臨界值上，各家 GPU 的處理不同。這份歷程採用能得出儲存值的那一側。',
    'The GPU stored values that these fragments do not give, as can happen where several edges or depth ties meet. The final values shown are the ones stored.':
      'GPU 儲存的值和這些片段推算的結果不符；多條邊或多個相同深度交會的地方可能會這樣。這裡顯示的最終值是實際儲存的值。',

    // text
    '{0}: {1}': '{0}：{1}',

    // webgl
    'This device cannot draw to half floats, which weighted blending needs. Use peel.':
      '這部裝置無法繪製到半精度浮點數目標，而加權混合需要它。請改用 peel。',
    'The browser keeps losing its WebGL context.': '瀏覽器一再遺失 WebGL 繪圖環境。',
    'A shader failed. {0}': '著色器發生錯誤。{0}',
    'This needs to read pixels back, which the browser does not allow. Let this site read canvas data.':
      '這需要讀回像素，但瀏覽器不允許。請允許這個網站讀取畫布資料。',
    'This figure needs WebGL2, which this browser does not offer now.':
      '這張圖需要 WebGL2，但這個瀏覽器目前沒有提供。',
  },
} satisfies Language;
