// German, translated by a model. docs/languages.md has the terms, and how to correct it.
import type { Language } from '../messages.js';

export default {
  locale: 'de',
  decimalMark: ',',
  messages: {
    // embed
    'This page loads files only from its own site, {0}.':
      'Diese Seite lädt Dateien nur von ihrer eigenen Website, {0}.',
    'This figure needs Chrome 111, Firefox 115, Safari 16.4 or a later one.':
      'Diese Abbildung braucht Chrome 111, Firefox 115, Safari 16.4 oder neuer.',
    'The address names no figure. It should end as #element=section-cube does.':
      'Die Adresse nennt keine Abbildung. Sie sollte etwa auf #element=section-cube enden.',
    'The address sets {0}, which this figure does not have.':
      'Die Adresse setzt {0}, was diese Abbildung nicht hat.',

    // figures/alpha-model
    surface: 'Oberfläche',
    'Blend the triangles by the depth of their middles, farthest first.':
      'Die Dreiecke nach der Tiefe ihrer Mittelpunkte mischen, das fernste zuerst.',
    'Blend the triangles in the order that the model has them.':
      'Die Dreiecke in der Reihenfolge mischen, in der sie im Modell stehen.',
    Method: 'Methode',
    Alpha: 'Alpha',
    'Three translucent rings that pass through each other, drawn by the {0} method.':
      'Drei durchscheinende Ringe, die einander durchdringen, gezeichnet mit der Methode „{0}“.',
    'A translucent {0}, drawn by the {1} method.':
      '{0}, durchscheinend, gezeichnet mit der Methode „{1}“.',
    model: 'Modell',
    peel: 'Depth Peeling',
    weighted: 'gewichtet',
    sorted: 'sortiert',
    unsorted: 'unsortiert',
    rings: 'Ringe',

    // figures/cutter
    'Arrow keys move the brush, and with Shift they erase. Space erases once, Control+Z undoes, and Escape hides the brush.':
      'Die Pfeiltasten bewegen den Pinsel, mit Umschalt radieren sie. Die Leertaste radiert einmal, Strg+Z macht rückgängig, und Escape blendet den Pinsel aus.',
    'A layer with no cuts.': 'Eine Ebene ohne Löcher.',
    'A layer with 1 cut.': 'Eine Ebene mit 1 Loch.',
    'A layer with {0} cuts.': 'Eine Ebene mit {0} Löchern.',
    'A landscape with no cuts.': 'Eine Landschaft ohne Löcher.',
    'A landscape with 1 cut.': 'Eine Landschaft mit 1 Loch.',
    'A landscape with {0} cuts.': 'Eine Landschaft mit {0} Löchern.',
    'A hard brush {0} pixels wide erases holes in it.':
      'Ein harter Pinsel von {0} Pixeln Breite radiert Löcher hinein.',
    'A soft brush {0} pixels wide erases holes in it.':
      'Ein weicher Pinsel von {0} Pixeln Breite radiert Löcher hinein.',
    'An image brush {0} pixels wide erases holes in it.':
      'Ein Bildpinsel von {0} Pixeln Breite radiert Löcher hinein.',
    Brush: 'Pinsel',
    image: 'Bild',
    Size: 'Größe',
    'It must be hard, soft, or url(...) with the address of an image.':
      'Erlaubt ist hard, soft oder url(...) mit der Adresse eines Bildes.',
    'It must be x y pairs of numbers from 0 to 1, and at most 100,000 of them.':
      'Erlaubt sind höchstens 100.000 Paare x y aus Zahlen von 0 bis 1.',
    'It must be strokes separated by ";", each "brush diameter: x y, x y", with at most 100,000 dabs.':
      'Erlaubt sind durch „;“ getrennte Striche der Form „Pinsel Durchmesser: x y, x y“ mit höchstens 100.000 Tupfern.',
    hard: 'hart',
    soft: 'weich',
    'Store the layer, with any older holes, with blending off.':
      'Die Ebene samt älteren Löchern ohne Blending speichern.',
    layer: 'Ebene',
    "Erase: each dab scales the layer by one minus the brush's alpha.":
      'Radieren: Jeder Tupfer multipliziert die Ebene mit eins minus dem Alpha des Pinsels.',
    dab: 'Tupfer',
    cursor: 'Zeiger',
    'Draw the same brush as the cursor, with ordinary blending.':
      'Denselben Pinsel mit gewöhnlichem Blending als Zeiger zeichnen.',

    // figures/explorer
    'At {0}, {1}. Source {2}. Destination {3}. Result {4}.':
      'Bei {0}, {1}. Quelle {2}. Ziel {3}. Ergebnis {4}.',
    'WebGPU has one blend constant, so it cannot pair {0} with {1}.':
      'WebGPU hat nur eine Blending-Konstante und kann daher {0} nicht mit {1} paaren.',
    'WebGL refuses {0} with {1}.': 'WebGL lehnt {0} zusammen mit {1} ab.',
    'Both inputs are premultiplied: their red, green and blue are times alpha.':
      'Beide Eingaben sind vormultipliziert: Rot, Grün und Blau sind mit Alpha multipliziert.',
    "So the source's RGB is times {0} already.":
      'Das RGB der Quelle ist daher schon mit {0} multipliziert.',
    'Arrow keys choose the pixel that the formula is for. Shift makes the steps small, and Escape lets go of it.':
      'Die Pfeiltasten wählen das Pixel, für das die Formel gilt. Umschalt verkleinert die Schritte, und Escape hebt die Wahl auf.',
    Source: 'Quelle',
    Destination: 'Ziel',
    Result: 'Ergebnis',
    'Every pair of factors': 'Alle Faktorpaare',
    'Source factors run down, destination factors across. C is colour and A is alpha, of the source (s), destination (d) or constant (c).':
      'Die Zeilen sind Quellfaktoren, die Spalten Zielfaktoren. C ist die Farbe und A das Alpha von Quelle (s), Ziel (d) oder Konstante (c).',
    'At {0}, {1}': 'Bei {0}, {1}',
    Calls: 'Aufrufe',
    Copy: 'Kopieren',
    'Source colour': 'Quellfarbe',
    'Destination colour': 'Zielfarbe',
    picture: 'Bild',
    colour: 'Farbe',
    Preset: 'Vorlage',
    custom: 'eigene',
    over: 'normal',
    additive: 'additiv',
    multiply: 'multiplizieren',
    screen: 'negativ multipl.',
    erase: 'radieren',
    Premultiply: 'Vormultiplizieren',
    'Separate alpha': 'Alpha getrennt',
    'Source factor': 'Quellfaktor',
    'Destination factor': 'Zielfaktor',
    Equation: 'Gleichung',
    'Source alpha factor': 'Alpha-Quellfaktor',
    'Destination alpha factor': 'Alpha-Zielfaktor',
    'Alpha equation': 'Alpha-Gleichung',
    Constant: 'Konstante',
    'Constant colour': 'Konstante Farbe',
    Filter: 'Filter',
    'A source blended into a landscape with {0}.':
      'Eine Quelle, mit {0} in eine Landschaft gemischt.',
    'A source blended into a destination with {0}.': 'Eine Quelle, mit {0} in ein Ziel gemischt.',
    'A sun with translucent haloes blended into a landscape with {0}.':
      'Eine Sonne mit durchscheinenden Höfen, mit {0} in eine Landschaft gemischt.',
    'A sun with translucent haloes blended into a destination with {0}.':
      'Eine Sonne mit durchscheinenden Höfen, mit {0} in ein Ziel gemischt.',
    'Both are premultiplied.': 'Beide sind vormultipliziert.',
    '{0} ignores the factors.': '{0} ignoriert die Faktoren.',
    '{0} ignores the colour factors.': '{0} ignoriert die Farbfaktoren.',
    '{0} ignores the alpha factors.': '{0} ignoriert die Alphafaktoren.',
    nearest: 'nächstes Texel',
    linear: 'linear',
    'Source factors by destination factors': 'Quellfaktoren gegen Zielfaktoren',
    'Store the destination, with blending off.': 'Das Ziel ohne Blending speichern.',
    destination: 'Ziel',
    'Blend the source into it.': 'Die Quelle hineinmischen.',
    source: 'Quelle',

    // figures/grid
    'It must be {0} bytes: four for each of {1} cubes.':
      'Nötig sind {0} Bytes: vier für jeden der {1} Würfel.',
    'It must be from 0 to 255.': 'Erlaubt sind Werte von 0 bis 255.',
    'cube {0}': 'Würfel {0}',
    'Cubes drawn': 'Gezeichnete Würfel',
    'Previous cube': 'Voriger Würfel',
    'Play the cubes': 'Würfel abspielen',
    'Stop playing the cubes': 'Abspielen der Würfel anhalten',
    'Next cube': 'Nächster Würfel',
    Sorted: 'Sortiert',
    'Sort by': 'Nach',
    distance: 'Abstand',
    depth: 'Tiefe',
    'in order': 'der Reihe nach',
    Spacing: 'Lücke',
    'A grid of {0} by {1} by {2} translucent cubes, drawn by the {3} method.':
      'Ein Gitter aus {0} mal {1} mal {2} durchscheinenden Würfeln, gezeichnet mit der Methode „{3}“.',
    'A grid of {0} by {1} by {2} translucent cubes, drawn unsorted, so that near cubes wrongly hide the ones behind them.':
      'Ein Gitter aus {0} mal {1} mal {2} durchscheinenden Würfeln, unsortiert gezeichnet, sodass nahe Würfel die dahinterliegenden fälschlich verdecken.',
    'A grid of {0} by {1} by {2} translucent cubes, drawn sorted far to near by depth.':
      'Ein Gitter aus {0} mal {1} mal {2} durchscheinenden Würfeln, nach Tiefe sortiert von fern nach nah gezeichnet.',
    'A grid of {0} by {1} by {2} translucent cubes, drawn sorted far to near by distance.':
      'Ein Gitter aus {0} mal {1} mal {2} durchscheinenden Würfeln, nach Abstand sortiert von fern nach nah gezeichnet.',
    'It must be one whole number or three (nx ny nz), for 1 to 1,000,000 cubes in all.':
      'Erlaubt sind eine oder drei ganze Zahlen (nx ny nz), für insgesamt 1 bis 1.000.000 Würfel.',
    'It must be an array of four bytes (RGBA, 0 to 255) for each cube.':
      'Erlaubt ist ein Array mit vier Bytes (RGBA, 0 bis 255) je Würfel.',
    'It must be a whole number from 0.': 'Erlaubt ist eine ganze Zahl ab 0.',
    'Submits one point for each cube, whose shader finds the face under each pixel.':
      'Übergibt je Würfel einen Punkt, dessen Shader die Fläche unter jedem Pixel bestimmt.',
    'Blend the cubes in index order. A near cube drawn early fills the depth buffer and hides those behind it.':
      'Die Würfel in Indexreihenfolge mischen. Ein früh gezeichneter naher Würfel füllt den Tiefenpuffer und verdeckt die dahinter.',
    'Blend the cubes by the view-space depth of their centres, farthest first.':
      'Die Würfel nach der Tiefe ihrer Mittelpunkte im Kameraraum mischen, den fernsten zuerst.',
    'Blend the cubes from far to near, so that each is laid over everything behind it.':
      'Die Würfel von fern nach nah mischen, sodass jeder über allem liegt, was hinter ihm ist.',
    cubes: 'Würfel',
    'Submits the three faces of each cube that are towards the eye.':
      'Übergibt von jedem Würfel die drei Flächen, die zum Auge zeigen.',

    // figures/lab
    'It must be an STL, OBJ, glTF or GLB model, not flat shapes.':
      'Erlaubt ist ein Modell in STL, OBJ, glTF oder GLB, keine flachen Formen.',
    'A program can have {0} textures and models at most.':
      'Ein Programm darf höchstens {0} Texturen und Modelle haben.',
    "This program may fetch only from the page's own site, so not {0}.":
      'Dieses Programm darf nur von der Website dieser Seite laden, also nicht {0}.',
    'A texture must have pixels, as a PNG or JPEG has, and not be SVG or a web page.':
      'Eine Textur muss wie ein PNG oder JPEG aus Pixeln bestehen und darf kein SVG und keine Webseite sein.',
    'It must be a number.': 'Erlaubt ist eine Zahl.',
    'It must be a number that GL can hold.': 'Erlaubt ist eine Zahl, die GL darstellen kann.',
    'It must be true or false.': 'Erlaubt ist true oder false.',
    'It must be text in quotation marks.': 'Erlaubt ist Text in Anführungszeichen.',
    'It must be an array, such as [1, 2, 3].': 'Erlaubt ist ein Array wie [1, 2, 3].',
    'It must be the name of a function, without "()".':
      'Erlaubt ist der Name einer Funktion, ohne „()“.',
    'It must be one of {0}.': 'Erlaubt ist einer dieser Werte: {0}.',
    'Argument {0} of {1} cannot be {2}.': 'Argument {0} von {1} darf nicht {2} sein.',
    'Argument {0} of {1} cannot be empty.': 'Argument {0} von {1} darf nicht leer sein.',
    triangles: 'Dreiecke',
    'Draw triangles.': 'Dreiecke zeichnen.',
    triangle: 'Dreieck',
    'Draw a triangle.': 'Ein Dreieck zeichnen.',
    'A call of {0} takes 9 numbers for each triangle (x, y, z of three corners), not {1}.':
      'Ein Aufruf von {0} braucht 9 Zahlen je Dreieck (x, y, z dreier Ecken), nicht {1}.',
    'Draws a flat rectangle between two corners.':
      'Zeichnet ein flaches Rechteck zwischen zwei Ecken.',
    rectangle: 'Rechteck',
    'Draw a rectangle.': 'Ein Rechteck zeichnen.',
    'Draws a flat disc. It stays round, with its radius in the units of y.':
      'Zeichnet eine flache Kreisscheibe. Sie bleibt rund; der Radius gilt in den Einheiten von y.',
    "A circle's radius cannot be negative.": 'Der Radius eines Kreises darf nicht negativ sein.',
    circle: 'Kreis',
    'Draw a circle.': 'Einen Kreis zeichnen.',
    'Draws flat triangles, wound as they are given.':
      'Zeichnet flache Dreiecke im angegebenen Umlaufsinn.',
    'Draws over the whole picture at z 0, whatever the transform.':
      'Zeichnet bei z = 0 über das ganze Bild, unabhängig von der Transformation.',
    'Draw over the whole picture.': 'Über das ganze Bild zeichnen.',
    'WebGL cannot draw with different stencil references or masks for front and back faces. Draw twice, culling each kind of face in turn.':
      'WebGL kann nicht mit verschiedenen Stencil-Referenzwerten oder -Masken für Vorder- und Rückseiten zeichnen. Zweimal zeichnen und dabei jeweils eine Seite per Culling verwerfen.',
    'A program can have {0} inputs at most.': 'Ein Programm darf höchstens {0} Eingaben haben.',
    "Gives the number that the reader's slider is at.":
      'Liefert die Zahl, auf der der Schieberegler steht.',
    'It must be above the least value.': 'Der Wert muss über dem Minimum liegen.',
    'It must be a number from {0} to {1}.': 'Erlaubt ist eine Zahl von {0} bis {1}.',
    'It must be above 0.': 'Der Wert muss größer als 0 sein.',
    "Gives whether the reader's checkbox is ticked.":
      'Liefert, ob das Kontrollkästchen angehakt ist.',
    'Gives the value that the reader has picked from a list, or else the first.':
      'Liefert den aus einer Liste gewählten Wert, sonst den ersten.',
    'A choice needs a label, and from 1 to {0} values.':
      'Eine Auswahl braucht eine Beschriftung und 1 bis {0} Werte.',
    "The light's direction cannot be (0, 0, 0).": 'Die Lichtrichtung darf nicht (0, 0, 0) sein.',
    'It must be 1 for a point, or 0 for a direction.':
      'Erlaubt ist 1 für einen Punkt oder 0 für eine Richtung.',
    "Or it can be an image's address, such as crate.png.":
      'Möglich ist auch die Adresse eines Bildes, etwa crate.png.',
    'shadow volume': 'Schattenvolumen',
    'Draw a shadow volume.': 'Ein Schattenvolumen zeichnen.',
    'Colours later draws, from 0 to 1. It is white at first.':
      'Färbt alles Folgende, mit Werten von 0 bis 1. Anfangs ist die Farbe Weiß.',
    'Gives the cube six colours, until the next color.':
      'Gibt dem Würfel sechs Farben, bis zum nächsten color.',
    'Multiplies later draws by an image, or by checker, wood, bricks, grass or window. With no arguments, it ends that.':
      'Multipliziert alles Folgende mit einem Bild oder mit checker, wood, bricks, grass oder window. Ohne Argumente endet das.',
    'Shades later solids from a point, or a direction if w is 0. With no arguments, it ends that.':
      'Beleuchtet folgende Körper von einem Punkt aus, oder aus einer Richtung, wenn w 0 ist. Ohne Argumente endet das.',
    'Draws the closed shadow volume of the solids that fn draws, from the light to infinity.':
      'Zeichnet das geschlossene Schattenvolumen der Körper, die fn zeichnet, vom Licht weg bis ins Unendliche.',
    'Gives the sine.': 'Liefert den Sinus.',
    'Gives the cosine.': 'Liefert den Kosinus.',
    'Gives the tangent.': 'Liefert den Tangens.',
    'Gives the square root.': 'Liefert die Quadratwurzel.',
    'Gives x to the power y.': 'Liefert x hoch y.',
    'Gives x without its sign.': 'Liefert den Betrag von x.',
    'Rounds down.': 'Rundet ab.',
    'Rounds up.': 'Rundet auf.',
    'Rounds to the nearest whole number.': 'Rundet auf die nächste ganze Zahl.',
    'Gives the angle of the point (x, y), in radians.':
      'Liefert den Winkel des Punktes (x, y) im Bogenmaß.',
    'Gives the least.': 'Liefert den kleinsten Wert.',
    'Gives the greatest.': 'Liefert den größten Wert.',
    'Gives the [x, y, z, …] arrays in an array, farthest from the eye first.':
      'Liefert die Arrays [x, y, z, …] eines Arrays, das vom Auge fernste zuerst.',
    'Each point must be an array that starts with x, y and z.':
      'Jeder Punkt muss ein Array sein, das mit x, y und z beginnt.',
    "The plane's normal cannot be (0, 0, 0).": 'Die Normale der Ebene darf nicht (0, 0, 0) sein.',
    'A shadow needs a light. Call light(x, y, z) before this.':
      'Ein Schatten braucht ein Licht. Vorher light(x, y, z) aufrufen.',
    'The opposite sides of the picture must have different coordinates.':
      'Gegenüberliegende Bildränder müssen verschiedene Koordinaten haben.',
    'Sets where the camera starts and looks, unless attributes say.':
      'Legt fest, wo die Kamera anfangs steht und wohin sie blickt, sofern keine Attribute das tun.',
    'The camera must be away from its target.': 'Die Kamera darf nicht auf ihrem Zielpunkt stehen.',
    'Moves later draws. As in OpenGL, the last transform applies first.':
      'Verschiebt alles Folgende. Wie in OpenGL wirkt die letzte Transformation zuerst.',
    'Turns later draws about an axis.': 'Dreht alles Folgende um eine Achse.',
    'The axis cannot be (0, 0, 0).': 'Die Achse darf nicht (0, 0, 0) sein.',
    'Scales later draws.': 'Skaliert alles Folgende.',
    'Takes back all transforms.': 'Nimmt alle Transformationen zurück.',
    'Saves the transform.': 'Sichert die Transformation.',
    'Restores the transform that was last saved.':
      'Stellt die zuletzt gesicherte Transformation wieder her.',
    'Reflects later draws, and their light, in the plane n·p = d. It reverses their winding.':
      'Spiegelt alles Folgende samt Licht an der Ebene n·p = d. Das kehrt den Umlaufsinn um.',
    'Projects later draws from the light onto the plane n·p = d, unlit.':
      'Projiziert alles Folgende unbeleuchtet vom Licht aus auf die Ebene n·p = d.',
    'The light lies in the plane, so it casts no shadow there.':
      'Das Licht liegt in der Ebene und wirft dort keinen Schatten.',
    'Removes n·p > d from later solids, where p is after the transform. With no arguments, it ends that.':
      'Entfernt n·p > d aus folgenden Körpern; p gilt nach der Transformation. Ohne Argumente endet das.',
    'Does what camera does. Up is y or z, whichever is nearer to u.':
      'Wirkt wie camera. Oben ist y oder z, je nachdem, was näher an u liegt.',
    'Sets the coordinates of later flat draws and vertices. With no arguments, it ends that.':
      'Legt die Koordinaten folgender flacher Formen und Vertices fest. Ohne Argumente endet das.',
    'Does what ortho does, with near −1 and far 1.': 'Wirkt wie ortho, mit near −1 und far 1.',
    'With PROJECTION, identity, push and pop act on what ortho has set.':
      'Mit PROJECTION wirken identity, push und pop auf das, was ortho festgelegt hat.',
    cube: 'Würfel',
    'Draw a cube.': 'Einen Würfel zeichnen.',
    'Draw a clipped cube.': 'Einen angeschnittenen Würfel zeichnen.',
    sphere: 'Kugel',
    'Draw a sphere.': 'Eine Kugel zeichnen.',
    'Draw a clipped sphere.': 'Eine angeschnittene Kugel zeichnen.',
    torus: 'Torus',
    'Draw a torus.': 'Einen Torus zeichnen.',
    'Draw a clipped torus.': 'Einen angeschnittenen Torus zeichnen.',
    cylinder: 'Zylinder',
    'Draw a cylinder.': 'Einen Zylinder zeichnen.',
    'Draw a clipped cylinder.': 'Einen angeschnittenen Zylinder zeichnen.',
    cone: 'Kegel',
    'Draw a cone.': 'Einen Kegel zeichnen.',
    'Draw a clipped cone.': 'Einen angeschnittenen Kegel zeichnen.',
    quad: 'Quad',
    'Draw a quad.': 'Ein Quad zeichnen.',
    'Draw a clipped quad.': 'Ein angeschnittenes Quad zeichnen.',
    plane: 'Ebene',
    'Draw a plane.': 'Eine Ebene zeichnen.',
    'Draw a clipped plane.': 'Eine angeschnittene Ebene zeichnen.',
    mesh: 'Mesh',
    'Draw a mesh.': 'Ein Mesh zeichnen.',
    'Draw a clipped mesh.': 'Ein angeschnittenes Mesh zeichnen.',
    'Draw a model.': 'Ein Modell zeichnen.',
    'Draw a clipped model.': 'Ein angeschnittenes Modell zeichnen.',
    line: 'Linie',
    'Draw a line.': 'Eine Linie zeichnen.',
    'Draws a cube, 1 across.': 'Zeichnet einen Würfel der Kantenlänge 1.',
    'Draws a sphere, 1 across.': 'Zeichnet eine Kugel mit Durchmesser 1.',
    'Draws a ring round the z axis, 1 across.':
      'Zeichnet einen Ring um die z-Achse mit Durchmesser 1.',
    'Draws a cylinder along y, 1 across and 1 high.':
      'Zeichnet einen Zylinder entlang y mit Durchmesser und Höhe 1.',
    'Draws a cone that points up y, 1 across and 1 high.':
      'Zeichnet einen Kegel mit der Spitze nach +y, mit Durchmesser und Höhe 1.',
    'Draws a square that faces +z, 1 across.':
      'Zeichnet ein Quadrat der Kantenlänge 1, das nach +z zeigt.',
    'Draws a square that faces +y, 1 across.':
      'Zeichnet ein Quadrat der Kantenlänge 1, das nach +y zeigt.',
    'Draws triangles through the camera, from the corners in an array.':
      'Zeichnet Dreiecke aus den Ecken in einem Array, durch die Kamera gesehen.',
    'Draws an STL, OBJ, glTF or GLB file, centred and 1 across.':
      'Zeichnet eine STL-, OBJ-, glTF- oder GLB-Datei, zentriert und in der Größe 1.',
    'Draws a thin, unlit line through the camera.':
      'Zeichnet eine dünne, unbeleuchtete Linie, durch die Kamera gesehen.',
    "Draws GLUT's cube.": 'Zeichnet den Würfel von GLUT.',
    "Draws GLUT's sphere.": 'Zeichnet die Kugel von GLUT.',
    "Draws GLUT's cone, from z 0 up z.": 'Zeichnet den Kegel von GLUT, von z = 0 aus entlang +z.',
    "Draws GLUT's cylinder, from z 0 up z.":
      'Zeichnet den Zylinder von GLUT, von z = 0 aus entlang +z.',
    "Draws GLUT's torus.": 'Zeichnet den Torus von GLUT.',
    'A program can have tori of {0} different proportions at most.':
      'Ein Programm darf Tori in höchstens {0} verschiedenen Proportionen haben.',
    'Submits those faces of the cube first.': 'Übergibt diese Flächen des Würfels zuerst.',
    stencil: 'Stencil',
    'Clear {0}.': '{0} löschen.',
    'Clear nothing.': 'Nichts löschen.',
    "A scissor box's size cannot be negative.":
      'Die Größe eines Scissor-Rechtecks darf nicht negativ sein.',
    'Turns on one of {0}.': 'Schaltet eines hiervon ein: {0}.',
    'Turns it off again.': 'Schaltet es wieder aus.',
    'Clears buffers, through the write masks and the scissor box.':
      'Löscht Puffer, unter Beachtung der Schreibmasken und des Scissor-Rechtecks.',
    'Sets the colour that a clear leaves.': 'Legt die Farbe fest, die das Löschen hinterlässt.',
    'Sets the depth that a clear leaves.': 'Legt die Tiefe fest, die das Löschen hinterlässt.',
    'Sets the stencil value that a clear leaves.':
      'Legt den Stencil-Wert fest, den das Löschen hinterlässt.',
    'Passes fragments where (ref & mask) func (stored & mask).':
      'Lässt Fragmente durch, für die (ref & mask) func (gespeichert & mask) gilt.',
    'Sets the stencil test for front or back faces.':
      'Legt den Stencil-Test für Vorder- oder Rückseiten fest.',
    'Sets what each outcome of the tests does to the stencil.':
      'Legt fest, was jeder Ausgang der Tests mit dem Stencil macht.',
    'Sets the stencil operations for front or back faces.':
      'Legt die Stencil-Operationen für Vorder- oder Rückseiten fest.',
    'Sets which bits of the stencil are written.':
      'Legt fest, welche Bits des Stencils geschrieben werden.',
    'Sets the written bits for front or back faces.':
      'Legt die geschriebenen Bits für Vorder- oder Rückseiten fest.',
    'Passes fragments where depth func stored.':
      'Lässt Fragmente durch, für die Tiefe func gespeichert gilt.',
    'Sets whether depth is written.': 'Legt fest, ob die Tiefe geschrieben wird.',
    'Adds factor × its slope and units × the least step to each depth.':
      'Addiert zu jeder Tiefe factor × ihre Steigung und units × den kleinsten Schritt.',
    'Sets which faces are dropped.': 'Legt fest, welche Seiten verworfen werden.',
    'Sets which winding is the front: CCW or CW.':
      'Legt fest, welcher Umlaufsinn vorn ist: CCW oder CW.',
    'Sets the scissor box, in CSS pixels from the bottom left.':
      'Legt das Scissor-Rechteck fest, in CSS-Pixeln von links unten.',
    'Passes fragments where alpha func ref. The shader discards the others.':
      'Lässt Fragmente durch, für die Alpha func ref gilt. Die übrigen verwirft der Shader.',
    'Sets which channels are written.': 'Legt fest, welche Kanäle geschrieben werden.',
    "Sets the factors of the fragment's colour and the stored one.":
      'Legt die Faktoren für die Farbe des Fragments und die gespeicherte fest.',
    'Sets the factors, with others for alpha.': 'Legt die Faktoren fest, mit eigenen für Alpha.',
    'Sets how the two terms of a blend are combined.':
      'Legt fest, wie die beiden Terme beim Blending verknüpft werden.',
    'Sets the equation, with another for alpha.':
      'Legt die Gleichung fest, mit einer eigenen für Alpha.',
    'Sets the colour of the constant factors.': 'Legt die Farbe der konstanten Faktoren fest.',
    'Half a turn, in radians.': 'Eine halbe Drehung im Bogenmaß.',
    'Seconds. The figure then moves, and has a pause button.':
      'Sekunden. Die Abbildung bewegt sich dann und hat eine Pausetaste.',
    "The picture's width, in CSS pixels.": 'Die Breite des Bildes in CSS-Pixeln.',
    "The picture's height, in CSS pixels.": 'Die Höhe des Bildes in CSS-Pixeln.',
    '{0} takes 1 argument, not {1}.': '{0} braucht 1 Argument, nicht {1}.',
    '{0} takes {1} arguments, not {2}.': '{0} braucht {1} Argumente, nicht {2}.',
    'The transforms add up to more than GL can hold.':
      'Die Transformationen ergeben zusammen mehr, als GL darstellen kann.',
    'More than 1,024 transforms are saved. Each push() needs its pop().':
      'Mehr als 1.024 Transformationen sind gesichert. Jedes push() braucht sein pop().',
    'This pop() has no push() before it.': 'Vor diesem pop() steht kein push().',
    'Colours run from 0 to 1, so a larger number counts as 1. Divide by 255.':
      'Farben reichen von 0 bis 1, größere Zahlen gelten als 1. Durch 255 teilen.',
    'This draw is outside the picture.': 'Was hier gezeichnet wird, liegt außerhalb des Bildes.',
    'This draw is far larger than the picture.':
      'Was hier gezeichnet wird, ist weit größer als das Bild.',
    'Its x, y and z run from −1 to 1, not in pixels.':
      'Seine Koordinaten x, y und z reichen von −1 bis 1 und sind keine Pixel.',
    'This needs a glBegin before it.': 'Davor muss ein glBegin stehen.',
    'Starts triangles, quads, their strips, a fan or a convex polygon.':
      'Beginnt Dreiecke, Quads, deren Streifen, einen Fächer oder ein konvexes Polygon.',
    'The glBegin before this one has no glEnd.': 'Das vorige glBegin hat kein glEnd.',
    'For lines, write line().': 'Für Linien gibt es line().',
    'Adds a corner: flat with two numbers, and through the camera with three.':
      'Fügt eine Ecke hinzu: mit zwei Zahlen flach, mit dreien durch die Kamera gesehen.',
    'Sets the normal of later corners, up to glEnd. Without one, faces are lit flat.':
      'Legt die Normale folgender Ecken fest, bis glEnd. Ohne sie werden Flächen flach schattiert.',
    'Sets the place of later corners in the texture, from its bottom left.':
      'Legt die Lage folgender Ecken in der Textur fest, von links unten aus.',
    'Draws the corners since glBegin.': 'Zeichnet die Ecken seit glBegin.',
    'Plane on line {0}': 'Ebene in Zeile {0}',
    Plane: 'Ebene',
    original: 'Original',
    'Call {0}.': '{0} aufrufen.',
    skipped: 'übersprungen',
    Program: 'Programm',
    Scenery: 'Kulisse',
    'The lab skips this call, as it has its own buffers, shaders and camera.':
      'Das Labor überspringt diesen Aufruf, da es eigene Puffer, Shader und eine eigene Kamera hat.',
    'Tab completes {0}.': 'Tab ergänzt {0}.',
    'The program has no input named {0}.': 'Das Programm hat keine Eingabe namens {0}.',
    'It has {0}.': 'Vorhanden: {0}.',
    'The program takes more than the limit of 1,000,000 operations.':
      'Das Programm überschreitet die Grenze von 1.000.000 Operationen.',
    'The arrays have more than the limit of 1,000,000 items.':
      'Die Arrays überschreiten die Grenze von 1.000.000 Elementen.',
    'The program has more than the limit of 10,000 draws.':
      'Das Programm überschreitet die Grenze von 10.000 Zeichenaufrufen.',
    'The solids have more than the limit of 5,000,000 triangles.':
      'Die Körper überschreiten die Grenze von 5.000.000 Dreiecken.',
    'This is not a function.': 'Das ist keine Funktion.',
    '{0} is a constant.': '{0} ist eine Konstante.',
    'There is no item {0} in an array of length {1}.':
      'In einem Array der Länge {1} gibt es kein Element {0}.',
    'An index must be a whole number, not {0}. Use floor().':
      'Ein Index muss eine ganze Zahl sein, nicht {0}. Dafür gibt es floor().',
    '{0} is not a number that GL can hold.': '{0} ist keine Zahl, die GL darstellen kann.',
    "Only a variable or an array's item can be assigned to.":
      'Zuweisen lässt sich nur an eine Variable oder ein Array-Element.',
    'The lab has no "**". Write pow(x, y).':
      'Das Labor kennt kein „**“. Stattdessen pow(x, y) schreiben.',
    'Expected a value.': 'Hier wird ein Wert erwartet.',
    'This text is never closed with its quotation mark.':
      'Diesem Text fehlt das schließende Anführungszeichen.',
    'This "{0}" is never closed with "{1}".': 'Dieses „{0}“ wird nie mit „{1}“ geschlossen.',
    'Expected "," or "{0}".': 'Hier wird „,“ oder „{0}“ erwartet.',
    'Calls go deeper than the limit of 64 levels.':
      'Die Aufrufe überschreiten die Grenze von 64 Ebenen.',
    'Values or blocks are nested too deeply here.':
      'Werte oder Blöcke sind hier zu tief verschachtelt.',
    'An array cannot have {0} items.': 'Ein Array kann nicht {0} Elemente haben.',
    'The lab has no matrices or vectors, such as {0}. Write translate(), rotate(), scale() and camera(), and a point as [x, y, z].':
      'Das Labor kennt keine Matrizen oder Vektoren wie {0}. Stattdessen translate(), rotate(), scale() und camera() verwenden und Punkte als [x, y, z] schreiben.',
    'The lab cannot know what {0} draws. Write cube(), quad(), mesh([x, y, z, …]) or model(url) in its place.':
      'Das Labor kann nicht wissen, was {0} zeichnet. Stattdessen cube(), quad(), mesh([x, y, z, …]) oder model(url) schreiben.',
    'The lab has no {0}. Write light(x, y, z) and color(r, g, b).':
      'Das Labor kennt kein {0}. Stattdessen light(x, y, z) und color(r, g, b) schreiben.',
    'The lab has no objects, so it has no {0}. Use variables and arrays.':
      'Das Labor kennt keine Objekte, also auch kein {0}. Stattdessen Variablen und Arrays verwenden.',
    'The lab has no pointers. Pass the number or the array itself.':
      'Das Labor kennt keine Zeiger. Die Zahl oder das Array selbst übergeben.',
    'Line {0}': 'Zeile {0}',
    'The program ends instead.': 'Stattdessen endet das Programm.',
    'Found "{0}".': 'Dort steht „{0}“.',
    'Found the invisible character U+{0}.': 'Dort steht das unsichtbare Zeichen U+{0}.',
    'Expected "{0}".': 'Hier wird „{0}“ erwartet.',
    'This comment is never closed with "*/".': 'Dieser Kommentar wird nie mit „*/“ geschlossen.',
    'The lab has no preprocessor. Write if (…) { … } instead.':
      'Das Labor hat keinen Präprozessor. Stattdessen if (…) { … } schreiben.',
    'Did you mean {0}?': 'Ist {0} gemeint?',
    '"{0}" must be inside a loop.': '„{0}“ muss in einer Schleife stehen.',
    'The lab\'s language has no "{0}".': 'Die Sprache des Labors kennt kein „{0}“.',
    'This "else" follows no "if".': 'Dieses „else“ folgt auf kein „if“.',
    'Expected a call, such as rect(0, 0, 1, 1).':
      'Hier wird ein Aufruf wie rect(0, 0, 1, 1) erwartet.',
    'Expected "(" or "=" after {0}.': 'Nach {0} wird „(“ oder „=“ erwartet.',
    'Nothing is done with this value.': 'Dieser Wert wird nicht verwendet.',
    'Expected a name.': 'Hier wird ein Name erwartet.',
    'Write for (const x of xs) to go through an array.':
      'Ein Array durchläuft man mit for (const x of xs).',
    'Expected "{".': 'Hier wird „{“ erwartet.',
    'A loop starts with a declaration or an assignment.':
      'Eine Schleife beginnt mit einer Deklaration oder einer Zuweisung.',
    'The program is longer than the limit of 1 MB.':
      'Das Programm überschreitet die Grenze von 1 MB.',
    'The lab has no preprocessor. Write const {0} = … in place of its #define.':
      'Das Labor hat keinen Präprozessor. Statt des #define hier const {0} = … schreiben.',
    'The scenery runs before the lines above it.': 'Die Kulisse läuft vor den Zeilen darüber.',
    '{0} has no value yet.': '{0} hat noch keinen Wert.',
    '{0} is not defined.': '{0} ist nicht definiert.',
    '{0} is not a function.': '{0} ist keine Funktion.',
    'Define it below a line {0}, as in function {1}() { cube(); }, or delete the call.':
      'Die Funktion unter einer Zeile {0} definieren, etwa als function {1}() { cube(); }, oder den Aufruf löschen.',
    'The lab has no {0}.': 'Das Labor kennt kein {0}.',
    'Expected a number, but this has no value.':
      'Hier wird eine Zahl erwartet, aber dies hat keinen Wert.',
    'Expected a number but found {0}.': 'Hier wird eine Zahl erwartet, nicht {0}.',
    'Expected an array, such as [1, 2, 3].': 'Hier wird ein Array wie [1, 2, 3] erwartet.',
    'This text is longer than the limit of 10,000 characters.':
      'Dieser Text überschreitet die Grenze von 10.000 Zeichen.',

    // figures/lab/presets
    'Draw it again a little larger, except on the 1s.':
      'Noch einmal etwas größer zeichnen, außer auf den Einsen.',
    'Draw the clipped cube, back faces too. Through the cut\nonly one face is seen, which inverts 0x00 to 0xFF.':
      'Den angeschnittenen Würfel samt Rückseiten zeichnen.\nDurch den Schnitt sieht man nur eine Fläche,\ndie 0x00 zu 0xFF invertiert.',
    'Paint the cap on the pixels that hold 0xFF.': 'Die Deckfläche auf die Pixel mit 0xFF malen.',
    'Start from opaque black.': 'Mit deckendem Schwarz beginnen.',
    'The second pair of factors keeps the picture opaque.':
      'Das zweite Faktorpaar hält das Bild deckend.',
    'Count the upright bar, with colour off.': 'Den senkrechten Balken zählen, ohne Farbe.',
    'Count the level bar. The overlap now holds 2.':
      'Den waagerechten Balken zählen.\nDie Überlappung enthält jetzt 2.',
    'The stencil starts at 0, so a test for 0 passes everywhere.\nWith any other reference the triangle disappears.':
      'Der Stencil beginnt bei 0, ein Test auf 0 besteht also\nüberall. Mit jedem anderen Referenzwert verschwindet\ndas Dreieck.',
    'The mask keeps only the low four bits of both sides,\nso 0xF0 equals the stored 0x00 and the triangle is drawn.':
      'Die Maske behält beiderseits nur die unteren vier Bits.\nSo gleicht 0xF0 dem gespeicherten 0x00,\nund das Dreieck wird gezeichnet.',
    '0x0F is greater than the stored 0, so the small triangle\npasses and leaves 0x0F behind.':
      '0x0F ist größer als die gespeicherte 0, also besteht\ndas kleine Dreieck und hinterlässt 0x0F.',
    "Wipe the colour. The stencil keeps the triangle's shape.":
      'Die Farbe löschen. Der Stencil behält die Dreiecksform.',
    'A larger triangle fails on the marked pixels, so only the\npart that frames them is drawn.':
      'Ein größeres Dreieck scheitert auf den markierten Pixeln,\nalso wird nur der Rahmen um sie gezeichnet.',
    'Draw the square, and write 1 wherever it lands.':
      'Das Quadrat zeichnen und überall darunter 1 schreiben.',
    'Only a border is left.': 'Nur ein Rand bleibt übrig.',
    'Draw the triangle, and write 1 wherever it lands.':
      'Das Dreieck zeichnen und überall darunter 1 schreiben.',
    'The long side runs through the centre of scaling,\nso it stays put and gets no border.':
      'Die lange Seite läuft durch das Skalierungszentrum,\nbleibt also an ihrem Ort und bekommt keinen Rand.',
    'Wipe the colour, to see what the stencil alone has found.':
      'Die Farbe löschen, um zu sehen, was der Stencil\nallein gefunden hat.',
    'Draw the clipped cube, +z first and +x last. Where two\nfaces overlap, the result depends on which came first.':
      'Den angeschnittenen Würfel zeichnen, +z zuerst, +x zuletzt.\nWo sich zwei Flächen überlappen, hängt das Ergebnis\ndavon ab, welche zuerst kam.',
    'Orange: the near face came first. The far one then\nfailed the depth test and wrote 0x0F.':
      'Orange: Die nahe Fläche kam zuerst. Die ferne scheiterte\ndann am Tiefentest und schrieb 0x0F.',
    'Slate: the far face came first, so both passed and\ninverted twice. That is 0x00, like the empty background.':
      'Schiefergrau: Die ferne Fläche kam zuerst, also bestanden\nbeide und invertierten zweimal. Das ergibt 0x00,\nwie im leeren Hintergrund.',
    'Only depth can tell the two apart: wipe the pixels that\nare still at the far plane.':
      'Nur die Tiefe unterscheidet beides: die Pixel löschen,\ndie noch auf der fernen Ebene liegen.',
    'With no stencil, blend the upright bar.': 'Den senkrechten Balken ohne Stencil mischen.',
    'Blend the level bar. The overlap gets red twice.':
      'Den waagerechten Balken mischen.\nDie Überlappung bekommt zweimal Rot.',
    'Keep the opacity in the buffer: clear its alpha to a half.':
      'Die Deckkraft im Puffer halten: sein Alpha auf 0,5 löschen.',
    "Blend the upright bar by the buffer's alpha, not its own.":
      'Den senkrechten Balken mit dem Alpha des Puffers\nmischen, nicht mit seinem eigenen.',
    'Make the picture opaque, so that nothing shows through.':
      'Das Bild deckend machen, damit nichts durchscheint.',
    'Draw the upright bar where the stencil is 0, and count it.':
      'Den senkrechten Balken zeichnen, wo der Stencil 0 ist,\nund ihn zählen.',
    'The level bar fails in the overlap, which is blended once.':
      'Der waagerechte Balken scheitert in der Überlappung,\ndie so nur einmal gemischt wird.',
    'Count the level bar, with colour off.': 'Den waagerechten Balken zählen, ohne Farbe.',
    'Draw the upright bar only where nothing was counted.':
      'Den senkrechten Balken nur zeichnen,\nwo nichts gezählt wurde.',
    'Draw the upright bar where the count is odd, and zero it.':
      'Den senkrechten Balken zeichnen, wo der Zähler\nungerade ist, und diesen auf 0 setzen.',
    'Do the same with the level bar. The overlap stays black.':
      'Dasselbe mit dem waagerechten Balken.\nDie Überlappung bleibt schwarz.',
    'Draw either bar where the count is 2, and zero it.':
      'Einen der Balken zeichnen, wo der Zähler 2 ist,\nund diesen auf 0 setzen.',
    Operation: 'Operation',
    'Move the ball': 'Kugel bewegen',
    'Stencil test': 'Stencil-Test',
    'The depth test alone gives the union.': 'Der Tiefentest allein ergibt die Vereinigung.',
    'Start each surface afresh.': 'Jede Oberfläche von vorn beginnen.',
    'Lay the depth of one side of one solid.': 'Die Tiefe einer Seite eines Körpers ablegen.',
    "Count the other's faces in front of it. Odd is inside.":
      'Die Flächen des anderen davor zählen.\nUngerade heißt innen.',
    'Paint the surface where the count says to keep it.':
      'Die Oberfläche malen, wo sie laut Zähler bleibt.',
    'Near plane': 'Nahe Ebene',
    'Draw the yard.': 'Den Hof zeichnen.',
    'Draw the wall. The stencil method writes 1 where it is seen.':
      'Die Wand zeichnen. Die Stencil-Methode schreibt 1,\nwo sie zu sehen ist.',
    'Draw the star, with its depths pulled towards the eye.':
      'Den Stern zeichnen, seine Tiefen zum Auge hin versetzt.',
    'Draw the star on the 1s, with no depth test to lose.':
      'Den Stern auf die Einsen zeichnen, ohne Tiefentest,\nan dem er scheitern könnte.',
    'Draw the star a hair off the wall, and hope.':
      'Den Stern um Haaresbreite vor die Wand zeichnen\nund hoffen.',
    Threshold: 'Schwelle',
    'Draw the ground and the crate.': 'Den Boden und die Kiste zeichnen.',
    'Draw the tufts in any order. Their clear texels are\ndiscarded, and write neither colour nor depth.':
      'Die Büschel in beliebiger Reihenfolge zeichnen.\nIhre durchsichtigen Texel werden verworfen und\nschreiben weder Farbe noch Tiefe.',
    'Blend the tufts. Their clear texels still write depth,\nand hide the tufts that come later.':
      'Die Büschel mischen. Ihre durchsichtigen Texel schreiben\ntrotzdem Tiefe und verdecken spätere Büschel.',
    'Clip plane': 'Clipping-Ebene',
    'Flip the winding': 'Umlaufsinn umkehren',
    'Draw the room.': 'Den Raum zeichnen.',
    'Draw the frame, which lies behind the glass.':
      'Den Rahmen zeichnen, der hinter dem Glas liegt.',
    'Paint the glass, and write 1 where it can be seen.':
      'Das Glas malen und 1 schreiben, wo es zu sehen ist.',
    'The reflection lies behind the glass, so clear the depth.':
      'Das Spiegelbild liegt hinter dem Glas,\nalso die Tiefe löschen.',
    'Draw the room reflected: only on the 1s, only beyond\nthe glass, and with its faces wound the other way.':
      'Den Raum gespiegelt zeichnen: nur auf den Einsen, nur\njenseits des Glases und mit umgekehrtem Umlaufsinn.',
    'Blend the glass over the reflection.': 'Das Glas über das Spiegelbild mischen.',
    'Near to far': 'Nah nach fern',
    'Draw the towers, and add 1 for each fragment that is shaded.':
      'Die Türme zeichnen und für jedes schattierte\nFragment 1 addieren.',
    'Tint each pixel by its count, from blue for 1 to red for 5 or more.':
      'Jedes Pixel nach seinem Zähler tönen,\nvon Blau für 1 bis Rot für 5 und mehr.',
    Light: 'Licht',
    Fault: 'Fehler',
    'Draw the floor, and write 1 on it.': 'Den Boden zeichnen und darauf 1 schreiben.',
    'Flatten the things from the light, and darken the 1s.\nEach becomes 0, so no pixel is darkened twice.':
      'Die Dinge vom Licht aus flach projizieren und die Einsen\nabdunkeln. Jede wird zu 0, sodass kein Pixel\nzweimal dunkler wird.',
    'Draw the things themselves.': 'Die Dinge selbst zeichnen.',
    Levels: 'Stufen',
    Twist: 'Drehung',
    'Depth steps': 'Tiefenschritte',
    'Add 1 inside the portal, where the stencil is k.':
      'Im Portal 1 addieren, wo der Stencil k ist.',
    'Paint the next sky there, and reset the depth to far.':
      'Dort den nächsten Himmel malen und die Tiefe\nauf fern zurücksetzen.',
    "Take the 1 back, and write the portal's own depth.":
      'Die 1 zurücknehmen und die Tiefe des Portals\nselbst schreiben.',
    'Draw the room where the stencil is k.': 'Den Raum zeichnen, wo der Stencil k ist.',
    'Clear to the colour of the sky.': 'Mit der Farbe des Himmels löschen.',
    Count: 'Zählweise',
    'Show the volumes': 'Volumen zeigen',
    'Draw the scene, all of it lit.': 'Die Szene zeichnen, überall beleuchtet.',
    "Count the volumes' faces behind each pixel: 1 up for\na back face, and 1 down for a front face.":
      'Die Flächen der Volumen hinter jedem Pixel zählen:\nplus 1 für eine Rückseite, minus 1 für eine Vorderseite.',
    'Count the faces in front of each pixel. That is wrong\nwhenever something hides the lamp from the eye.':
      'Die Flächen vor jedem Pixel zählen. Das geht schief,\nsobald etwas die Lampe vor dem Auge verdeckt.',
    'Darken the pixels whose count is not 0.': 'Die Pixel abdunkeln, deren Zähler nicht 0 ist.',
    'At first, this ball puts the eye in shadow.':
      'Anfangs liegt das Auge im Schatten dieser Kugel.',
    'Draw the lamp.': 'Die Lampe zeichnen.',
    "Tint the volumes' front faces.": 'Die Vorderseiten der Volumen tönen.',
    'Far to near': 'Fern nach nah',
    'Draw all that is opaque first.': 'Zuerst alles Undurchsichtige zeichnen.',
    'Blend each window over what is already there. One that\ncomes too early hides those behind it.':
      'Jedes Fenster über das Vorhandene mischen. Kommt eines\nzu früh, verdeckt es die dahinter.',

    // figures/lab
    'The file is longer than the limit of 1 MB.': 'Die Datei überschreitet die Grenze von 1 MB.',
    'The file is a web page or other markup, not a list of calls.':
      'Die Datei ist eine Webseite oder anderes Markup, keine Liste von Aufrufen.',
    'This glBegin has no glEnd.': 'Dieses glBegin hat kein glEnd.',
    'Then 1 more step.': 'Dann folgt 1 weiterer Schritt.',
    'Then {0} more steps.': 'Dann folgen {0} weitere Schritte.',
    'The picture that a list of GL calls draws.':
      'Das Bild, das eine Liste von GL-Aufrufen zeichnet.',
    'The program draws nothing.': 'Das Programm zeichnet nichts.',
    'The picture is out of date.': 'Das Bild ist veraltet.',
    csg: 'CSG',
    decal: 'Decal',
    grass: 'Gras',
    windows: 'Fenster',
    overdraw: 'Overdraw',
    mirror: 'Spiegel',
    portal: 'Portal',
    'planar-shadow': 'Planarer Schatten',
    'shadow-volume': 'Schattenvolumen',
    'default-value': 'Anfangswert',
    'read-mask': 'Lesemaske',
    'cut-out': 'Ausschnitt',
    outline: 'Umriss',
    'broken-outline': 'Lückenhafter Umriss',
    cap: 'Deckfläche',
    'cap-alone': 'Nur Deckfläche',
    'draw-order': 'Zeichenreihenfolge',
    'source-dst-alpha': 'Quelle mit Ziel-Alpha',
    union: 'Vereinigung',
    difference: 'Differenz',
    xor: 'XOR',
    intersect: 'Schnittmenge',
    'It must be names and values, as in "angle: 45; test: LESS".':
      'Erlaubt sind Namen mit Werten, wie in „angle: 45; test: LESS“.',

    // figures/outline
    shape: 'Form',
    'Draw a copy {0} times the size, only where the stencil is still 0.':
      'Eine Kopie in {0}-facher Größe zeichnen, nur wo der Stencil noch 0 ist.',
    'enlarged copy': 'vergrößerte Kopie',
    'Paint {0} with one quad where it was counted, which sets bit 0x80 there and wipes the count.':
      '„{0}“ dort, wo gezählt wurde, mit einem Quad malen, das dort Bit 0x80 setzt und den Zähler löscht.',
    'Paint {0} with a quad each where they were counted, which sets bit 0x80 there and wipes the count.':
      '„{0}“ dort, wo gezählt wurde, mit je einem Quad malen, das dort Bit 0x80 setzt und den Zähler löscht.',
    'Wipe the counts that are left outside the view box.':
      'Die Zähler löschen, die außerhalb der View-Box übrig sind.',
    'the shape': 'Form',
    'the copy': 'Kopie',
    "Blend the copy, {0} times the size, only where the shape's bit is not set.":
      'Die Kopie in {0}-facher Größe mischen, nur wo das Bit der Form nicht gesetzt ist.',
    Shape: 'Form',
    Width: 'Breite',
    Scale: 'Faktor',
    'A {0} with an outline {1} pixels wide.': '{0} mit einem {1} Pixel breiten Umriss.',
    'A {0} with an outline made from a copy {1} times its size.':
      '{0} mit einem Umriss aus einer Kopie in {1}-facher Größe.',
    square: 'Quadrat',
    stroke: 'Kontur',
    scale: 'Skalierung',
    'outlined part': 'umrissenes Teil',
    object: 'Objekt',
    'With colour off, mark the outlined parts with 1 in the stencil, hidden or not.':
      'Ohne Farbe die umrissenen Teile im Stencil mit 1 markieren, ob verdeckt oder nicht.',
    'With colour off, mark the object with 1 in the stencil, holes and all.':
      'Ohne Farbe das Objekt samt Löchern im Stencil mit 1 markieren.',
    'Draw the object.': 'Das Objekt zeichnen.',
    'Draw a thick line along its edges, only where the stencil is still 0: the outer half shows.':
      'Eine dicke Linie entlang der Kanten zeichnen, nur wo der Stencil noch 0 ist: Die äußere Hälfte bleibt sichtbar.',
    'Draw the object, and mark its pixels with 1 in the stencil.':
      'Das Objekt zeichnen und seine Pixel im Stencil mit 1 markieren.',

    // figures/region
    'Cannot draw the shapes property.': 'Die Eigenschaft shapes lässt sich nicht zeichnen.',
    '{0} is a 3D model, not SVG or GeoJSON.': '{0} ist ein 3D-Modell, kein SVG oder GeoJSON.',
    '{0} has no filled shapes, and op="{1}" combines only those.':
      '{0} hat keine gefüllten Formen, und op="{1}" verknüpft nur solche.',
    'Leave op out to draw its strokes.': 'Ohne op werden die Konturen gezeichnet.',
    'The picture shows their ink.': 'Das Bild zeigt ihre Füllungen und Konturen.',
    'The picture shows what any covers.': 'Das Bild zeigt, was mindestens eine Form bedeckt.',
    'The picture shows what all cover.': 'Das Bild zeigt, was alle Formen bedecken.',
    'The picture shows the first minus the rest.':
      'Das Bild zeigt die erste Form ohne die übrigen.',
    'The picture shows the last minus the rest.':
      'Das Bild zeigt die letzte Form ohne die übrigen.',
    'The picture shows what an odd number cover.':
      'Das Bild zeigt, was eine ungerade Zahl von Formen bedeckt.',
    'The picture shows the last alone.': 'Das Bild zeigt nur die letzte Form.',
    'The picture shows each in turn, stronger where they overlap.':
      'Das Bild zeigt alle Formen nacheinander, kräftiger, wo sie sich überlappen.',
    'Flat shapes, drawn with {0}.': 'Flache Formen, gezeichnet mit der Operation „{0}“.',
    'Two bars, drawn with {0}.': 'Zwei Balken, gezeichnet mit der Operation „{0}“.',
    '1 shape, drawn with {0}.': '1 Form, gezeichnet mit der Operation „{0}“.',
    '{0} shapes, drawn with {1}.': '{0} Formen, gezeichnet mit der Operation „{1}“.',
    'as-drawn': 'wie gezeichnet',
    'It must be minX minY width height, with sizes above 0.':
      'Erlaubt ist minX minY Breite Höhe, mit Größen über 0.',
    'It must be GeoJSON, or an array of GeoJSON and { op, shapes }.':
      'Erlaubt ist GeoJSON oder ein Array aus GeoJSON und { op, shapes }.',
    'It must be x y pairs separated by ";", or an array of [x, y].':
      'Erlaubt sind durch „;“ getrennte Paare x y oder ein Array aus [x, y].',
    'Arrow keys move a shape, further with Shift. Enter picks the next; Home resets.':
      'Die Pfeiltasten verschieben eine Form, mit Umschalt weiter. Eingabe wählt die nächste, Pos1 setzt zurück.',
    'Shape {0} of {1}, moved {2}': 'Form {0} von {1}, verschoben um {2}',
    'Shape {0} of {1}': 'Form {0} von {1}',
    'Shape {0} of {1} ({2}), moved {3}': 'Form {0} von {1} ({2}), verschoben um {3}',
    'Shape {0} of {1} ({2})': 'Form {0} von {1} ({2})',
    'the result': 'Ergebnis',

    // figures/section
    'Draw what the cut leaves, and count every face, hidden or not: each back face adds 1 to the stencil and each front face takes 1 away.':
      'Zeichnen, was der Schnitt übrig lässt, und jede Fläche zählen, ob verdeckt oder nicht: Jede Rückseite erhöht den Stencil um 1, jede Vorderseite verringert ihn um 1.',
    'Draw what the cut leaves, and count every face, hidden or not: each face inverts the stencil.':
      'Zeichnen, was der Schnitt übrig lässt, und jede Fläche zählen, ob verdeckt oder nicht: Jede Fläche invertiert den Stencil.',
    'Draw what the cut leaves, and count every face, hidden or not: a face in front inverts the stencil and a hidden one sets it to 0x0F.':
      'Zeichnen, was der Schnitt übrig lässt, und jede Fläche zählen, ob verdeckt oder nicht: Eine vorn liegende Fläche invertiert den Stencil, eine verdeckte setzt ihn auf 0x0F.',
    'With colour off, count the faces beyond plane {0}: each face inverts the stencil.':
      'Ohne Farbe die Flächen jenseits von Ebene {0} zählen: Jede Fläche invertiert den Stencil.',
    'With colour off, count the faces beyond the plane: each face inverts the stencil.':
      'Ohne Farbe die Flächen jenseits der Ebene zählen: Jede Fläche invertiert den Stencil.',
    'With colour off, count the faces beyond plane {0}: each back face adds 1 to the stencil and each front face takes 1 away.':
      'Ohne Farbe die Flächen jenseits von Ebene {0} zählen: Jede Rückseite erhöht den Stencil um 1, jede Vorderseite verringert ihn um 1.',
    'With colour off, count the faces beyond the plane: each back face adds 1 to the stencil and each front face takes 1 away.':
      'Ohne Farbe die Flächen jenseits der Ebene zählen: Jede Rückseite erhöht den Stencil um 1, jede Vorderseite verringert ihn um 1.',
    'Paint plane {0} wherever the count is not 0. There the faces did not cancel, so the plane is inside the solid.':
      'Ebene {0} überall malen, wo der Zähler nicht 0 ist. Dort haben sich die Flächen nicht aufgehoben, die Ebene liegt also im Körper.',
    'Paint the plane wherever the count is not 0. There the faces did not cancel, so the plane is inside the solid.':
      'Die Ebene überall malen, wo der Zähler nicht 0 ist. Dort haben sich die Flächen nicht aufgehoben, die Ebene liegt also im Körper.',
    rim: 'Schnittkante',
    corner: 'Innenkante',
    'Draw a line along the cut, only outside the cap: its outer half shows.':
      'Eine Linie entlang des Schnitts zeichnen, nur außerhalb der Deckfläche: Ihre äußere Hälfte bleibt sichtbar.',
    'Draw a line where this plane meets another, only inside the solid.':
      'Eine Linie zeichnen, wo diese Ebene auf eine andere trifft, nur innerhalb des Körpers.',
    'Clear the stencil for the next count.': 'Den Stencil für die nächste Zählung löschen.',
    'Count the faces of the glass that lie beyond the plane.':
      'Die Flächen des Glases zählen, die jenseits der Ebene liegen.',
    'Blend a faint cap where that count is not 0.':
      'Eine blasse Deckfläche mischen, wo dieser Zähler nicht 0 ist.',
    'This model is open: it has holes, so the cap is drawn as if they were closed.':
      'Dieses Modell ist offen: Es hat Löcher, und die Deckfläche wird gezeichnet, als wären sie geschlossen.',
    'Plane {0}': 'Ebene {0}',
    Axis: 'Achse',
    tilted: 'schräg',
    Flip: 'Wenden',
    Hatch: 'Schraffur',
    Cutaway: 'Ausbruch',
    'A {0} cut by a plane, with the cut left open.':
      '{0}, von einer Ebene geschnitten; der Schnitt bleibt offen.',
    'A {0} cut by {1} planes, with the cut left open.':
      '{0}, von {1} Ebenen geschnitten; der Schnitt bleibt offen.',
    'A {0} cut by a plane, with the cut capped by the {1} method.':
      '{0}, von einer Ebene geschnitten; der Schnitt ist mit der Methode „{1}“ geschlossen.',
    'A {0} cut by {1} planes, with the cut capped by the {2} method.':
      '{0}, von {1} Ebenen geschnitten; der Schnitt ist mit der Methode „{2}“ geschlossen.',
    winding: 'Umlaufzahl',
    parity: 'Parität',
    'replace-invert': 'Invertieren',
    'It must be up to three planes separated by ";", each "nx ny nz [d]" or an axis such as x or -y.':
      'Erlaubt sind bis zu drei durch „;“ getrennte Ebenen, jede als „nx ny nz [d]“ oder als Achse wie x oder -y.',
    'It must be a CSS colour or none, or several separated by ";".':
      'Erlaubt ist eine CSS-Farbe oder none, oder mehrere, durch „;“ getrennt.',
    solid: 'Körper',
    'Draw what the cut leaves.': 'Zeichnen, was der Schnitt übrig lässt.',
    'Paint the cap wherever the stencil is 0xFF, with no regard to depth.':
      'Die Deckfläche überall malen, wo der Stencil 0xFF ist, ohne Rücksicht auf die Tiefe.',
    'uncut part': 'ungeschnittenes Teil',
    'Draw the parts that the planes leave whole.':
      'Die Teile zeichnen, die die Ebenen ganz lassen.',

    // formats
    'The server sent an HTML page instead of the file. Check the address: it may lead to an error page, a login or a preview.':
      'Der Server hat statt der Datei eine HTML-Seite gesendet. Die Adresse prüfen: Sie führt vielleicht zu einer Fehlerseite, einer Anmeldung oder einer Vorschau.',
    'The file is a Git LFS pointer, not the file itself. Fetch LFS files before publishing the site.':
      'Die Datei ist ein Git-LFS-Zeiger, nicht die Datei selbst. LFS-Dateien vor dem Veröffentlichen der Website abrufen.',
    'The file is a compressed archive. Unpack it first.':
      'Die Datei ist ein komprimiertes Archiv. Bitte zuerst entpacken.',
    'The file is a PLY file. Convert it to STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      'Die Datei ist eine PLY-Datei. Bitte in STL, OBJ, glTF, GLB, SVG oder GeoJSON umwandeln.',
    'The file is an FBX file. Convert it to STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      'Die Datei ist eine FBX-Datei. Bitte in STL, OBJ, glTF, GLB, SVG oder GeoJSON umwandeln.',
    'The file is a STEP file. Convert it to STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      'Die Datei ist eine STEP-Datei. Bitte in STL, OBJ, glTF, GLB, SVG oder GeoJSON umwandeln.',
    'The file is empty.': 'Die Datei ist leer.',
    'The file is UTF-16 text. Save it as UTF-8.':
      'Die Datei ist Text in UTF-16. Bitte als UTF-8 speichern.',
    'The file is not STL, OBJ, glTF, GLB, SVG or GeoJSON.':
      'Die Datei ist weder STL noch OBJ, glTF, GLB, SVG oder GeoJSON.',
    'The drawing has no filled shapes.': 'Die Zeichnung hat keine gefüllten Formen.',
    'Part of this figure did not load. The network may be down.':
      'Ein Teil dieser Abbildung wurde nicht geladen. Vielleicht ist das Netzwerk ausgefallen.',
    'A page opened from disk cannot read other files. Give this one as a data: URL.':
      'Eine von der Festplatte geöffnete Seite kann keine anderen Dateien lesen. Diese Datei bitte als data:-URL angeben.',
    "The request failed. The network may be down, the server may not allow this origin (CORS), or the page's content security policy may forbid it (connect-src).":
      'Die Anfrage ist fehlgeschlagen. Vielleicht ist das Netzwerk ausgefallen, der Server erlaubt diesen Ursprung nicht (CORS), oder die Content Security Policy der Seite verbietet sie (connect-src).',
    'The server answered {0}.': 'Der Server antwortete mit {0}.',
    'The file is larger than the limit of 2 GB.': 'Die Datei überschreitet die Grenze von 2 GB.',
    'The download broke off after {0} bytes.': 'Der Download brach nach {0} Bytes ab.',
    'Cannot load {0}.': '{0} lässt sich nicht laden.',
    "The file's meshopt data is damaged.": 'Die meshopt-Daten der Datei sind beschädigt.',
    "One of the file's accessors is not valid.": 'Ein Accessor der Datei ist ungültig.',
    'The file refers to {0}[{1}], which it does not have.':
      'Die Datei verweist auf {0}[{1}], das sie nicht enthält.',
    'The file is cut short or damaged: {0} should have {1} bytes, but has {2}.':
      'Die Datei ist unvollständig oder beschädigt: {0} sollte {1} Bytes haben, hat aber {2}.',
    'The file is glTF version 1. Convert it to version 2.':
      'Die Datei ist glTF Version 1. Bitte in Version 2 umwandeln.',
    'The file is cut short within the GLB header.': 'Die Datei bricht im GLB-Header ab.',
    'The file is JSON, but not glTF: it has no "asset".':
      'Die Datei ist JSON, aber kein glTF: Ihr fehlt „asset“.',
    "The file's Draco data is damaged.": 'Die Draco-Daten der Datei sind beschädigt.',
    "The file's Draco data lacks attribute {0}.": 'Den Draco-Daten der Datei fehlt Attribut {0}.',
    'A triangle names vertex {0}, but its mesh has only {1}.':
      'Ein Dreieck nennt Vertex {0}, aber sein Mesh hat nur {1}.',
    'A vertex names joint {0}, which its skin does not have.':
      'Ein Vertex nennt Gelenk {0}, das sein Skin nicht hat.',
    "One of the file's meshes has attributes that do not match the mesh's vertices.":
      'Ein Mesh der Datei hat Attribute, die nicht zu seinen Vertices passen.',
    'The file requires the extension {0}, which is not supported.':
      'Die Datei verlangt die Erweiterung {0}, die nicht unterstützt wird.',
    'Nothing in the model can be seen: every material is wholly transparent.':
      'Vom Modell ist nichts zu sehen: Alle Materialien sind völlig durchsichtig.',
    'The file is cut short or not valid glTF ({0}).':
      'Die Datei ist unvollständig oder kein gültiges glTF ({0}).',
    'The transform of a node holds something that is not a number.':
      'Die Transformation eines Knotens enthält etwas, das keine Zahl ist.',
    'Node {0} is inside itself or has more than one parent.':
      'Knoten {0} enthält sich selbst oder hat mehr als einen Elternknoten.',
    'It is a KTX2 image, which is not supported. Save it as PNG, JPEG or WebP.':
      'Es ist ein KTX2-Bild, was nicht unterstützt wird. Bitte als PNG, JPEG oder WebP speichern.',
    'It has no image in a supported format. Save it as PNG, JPEG or WebP.':
      'Sie hat kein Bild in einem unterstützten Format. Bitte als PNG, JPEG oder WebP speichern.',
    "The file's {0} compression needs WebAssembly, which this page does not allow. Add 'wasm-unsafe-eval' to script-src in the content security policy.":
      "Die {0}-Kompression der Datei braucht WebAssembly, das diese Seite nicht erlaubt. In der Content Security Policy 'wasm-unsafe-eval' zu script-src hinzufügen.",
    'The standalone script has no Draco decoder. Save the model with meshopt compression or none, or use gl-figures.js.':
      'Das eigenständige Skript hat keinen Draco-Decoder. Das Modell mit meshopt-Kompression oder unkomprimiert speichern, oder gl-figures.js verwenden.',
    'The model has more than the limit of {0} triangles.':
      'Das Modell überschreitet die Grenze von {0} Dreiecken.',
    'The model has more than the limit of {0} vertices.':
      'Das Modell überschreitet die Grenze von {0} Vertices.',
    'The model has more than the limit of {0} placed meshes.':
      'Das Modell überschreitet die Grenze von {0} platzierten Meshes.',
    'Lines and points in this model are not shown.':
      'Linien und Punkte dieses Modells werden nicht gezeigt.',
    'This STL file has no "endsolid" at its end, so it may be cut short.':
      'Dieser STL-Datei fehlt am Ende „endsolid“; sie ist vielleicht unvollständig.',
    'Some textures are not shown, because their faces have no texture coordinates.':
      'Einige Texturen werden nicht gezeigt, weil ihre Flächen keine Texturkoordinaten haben.',
    'The model holds only lines or points, and no triangles.':
      'Das Modell enthält nur Linien oder Punkte und keine Dreiecke.',
    "Files that a model names are fetched only from the model's own origin.":
      'Dateien, die ein Modell nennt, werden nur von dessen eigenem Ursprung geladen.',
    'The file needs the separate file {0}. Save it as one GLB file.':
      'Die Datei braucht die separate Datei {0}. Bitte als eine GLB-Datei speichern.',
    'The model needs {0}, which cannot be loaded.':
      'Das Modell braucht {0}, was sich nicht laden lässt.',
    'A face names vertex {0}, but there are only {1}.':
      'Eine Fläche nennt Vertex {0}, aber es gibt nur {1}.',
    'The file may be cut short.': 'Die Datei ist vielleicht unvollständig.',
    "Only the first {0} of the model's MTL files are read.":
      'Nur die ersten {0} MTL-Dateien des Modells werden gelesen.',
    'The file {0} has no materials, or is not an MTL file in UTF-8.':
      'Die Datei {0} hat keine Materialien oder ist keine MTL-Datei in UTF-8.',
    'The colours of an MTL file are not shown.': 'Die Farben einer MTL-Datei werden nicht gezeigt.',
    'The model uses materials that its MTL does not have, such as {0}.':
      'Das Modell verwendet Materialien, die in seiner MTL-Datei fehlen, etwa {0}.',
    'The MTL has a Kd, d or Tr that cannot be read in {0}.':
      'Die MTL-Datei hat in {0} ein unlesbares Kd, d oder Tr.',
    'The MTL makes every face wholly transparent, so its d and Tr are ignored.':
      'Die MTL-Datei macht jede Fläche völlig durchsichtig, daher werden ihr d und Tr ignoriert.',
    'A face names no vertex in line {0}.': 'Eine Fläche in Zeile {0} nennt keinen Vertex.',
    'A face is not valid in line {0}.': 'Eine Fläche in Zeile {0} ist ungültig.',
    'A face has too few vertices in line {0}.': 'Eine Fläche in Zeile {0} hat zu wenige Vertices.',
    'This OBJ file may be cut short: its faces leave out {0} of its {1} vertices.':
      'Diese OBJ-Datei ist vielleicht unvollständig: Ihre Flächen lassen {0} ihrer {1} Vertices aus.',
    'This OBJ file may be cut short: its last face has no line break after it.':
      'Diese OBJ-Datei ist vielleicht unvollständig: Auf ihre letzte Fläche folgt kein Zeilenumbruch.',
    'The file has vertices but no faces. It is cut short, or holds only points.':
      'Die Datei hat Vertices, aber keine Flächen. Sie ist unvollständig oder enthält nur Punkte.',
    'A number is missing or not valid in line {0}.':
      'In Zeile {0} fehlt eine Zahl oder ist ungültig.',
    'The file ends there, so it may be cut short.':
      'Die Datei endet dort und ist vielleicht unvollständig.',
    'The line reads "{0}".': 'Die Zeile lautet „{0}“.',
    'The file is cut short within the STL header.': 'Die Datei bricht im STL-Header ab.',
    'The file is cut short: the STL header promises {0} triangles, but there is room for {1}.':
      'Die Datei ist unvollständig: Der STL-Header verspricht {0} Dreiecke, Platz ist aber nur für {1}.',
    'This STL file holds more than the triangles that its header counts. Only those are shown.':
      'Diese STL-Datei enthält mehr als die Dreiecke, die ihr Header zählt. Nur diese werden gezeigt.',
    'A facet has too few vertices in line {0}.':
      'Eine Facette in Zeile {0} hat zu wenige Vertices.',
    'The file is cut short in the middle of a facet.':
      'Die Datei bricht mitten in einer Facette ab.',
    'The file is not valid JSON, or is cut short ({0}).':
      'Die Datei ist kein gültiges JSON oder unvollständig ({0}).',
    'The value is {0}.': 'Der Wert ist {0}.',
    '{0} is missing.': '{0} fehlt.',
    '{0} is {1}.': '{0} ist {1}.',
    'It must be an array.': 'Erlaubt ist ein Array.',
    'It must be a pair of finite numbers, [x, y].':
      'Erlaubt ist ein Paar endlicher Zahlen, [x, y].',
    'A ring of {0} lies outside its polygon or in a hole, where it draws nothing.':
      'Ein Ring von {0} liegt außerhalb seines Polygons oder in einem Loch, wo er nichts zeichnet.',
    '{0} polygons, first {1}, have a ring that lies outside them or in a hole, where it draws nothing.':
      '{0} Polygone, zuerst {1}, haben einen Ring, der außerhalb oder in einem Loch liegt, wo er nichts zeichnet.',
    'Cannot fill {0}.': 'Nicht füllbar: {0}.',
    'An island needs a polygon of its own, in a MultiPolygon.':
      'Eine Insel braucht ein eigenes Polygon in einem MultiPolygon.',
    'It must be a GeoJSON type, such as Polygon, Feature or FeatureCollection.':
      'Erlaubt ist ein GeoJSON-Typ wie Polygon, Feature oder FeatureCollection.',
    'It must be GeoJSON or { op, shapes }.': 'Erlaubt ist GeoJSON oder { op, shapes }.',
    'A group contains itself.': 'Eine Gruppe enthält sich selbst.',
    'The drawing has more than the limit of {0} vertices.':
      'Die Zeichnung überschreitet die Grenze von {0} Vertices.',
    'The drawing has more than the limit of {0} rings or elements.':
      'Die Zeichnung überschreitet die Grenze von {0} Ringen oder Elementen.',
    'The drawing has more than the limit of {0} operands.':
      'Die Zeichnung überschreitet die Grenze von {0} Operanden.',
    'The drawing has more than the limit of {0} levels of nesting.':
      'Die Zeichnung überschreitet die Grenze von {0} Verschachtelungsebenen.',
    '{0} is "{1}", but must be one of {2}.':
      '{0} ist „{1}“, erlaubt ist aber nur einer dieser Werte: {2}.',
    'translucent mask': '× durchscheinende Maske',
    'group opacity': '× Gruppendeckkraft',
    'Drawn without {0}.': 'Beim Zeichnen weggelassen: {0}.',
    'The file is not well-formed SVG, or is cut short ({0}).':
      'Die Datei ist kein wohlgeformtes SVG oder unvollständig ({0}).',
    'The file is not SVG: its root is <{0}>.': 'Die Datei ist kein SVG: Ihre Wurzel ist <{0}>.',
    'A <use> of #{0} is part of a loop.': 'Ein <use> von #{0} ist Teil eines Zirkelbezugs.',
    'With each <use> expanded, the drawing has more than the limit of {0} elements.':
      'Mit allen aufgelösten <use> überschreitet die Zeichnung die Grenze von {0} Elementen.',
    '<path> past an error in its data': '<path> nach einem Fehler in seinen Daten',
    '<{0}> with only a stroke': '<{0}> nur mit Kontur',
    '<use> of something outside this SVG': '<use> von etwas außerhalb dieses SVG',
    'The <{0}> #{1} is part of a loop.': '<{0}> #{1} ist Teil eines Zirkelbezugs.',
    'The topology names arc {0}, which it does not have.':
      'Die Topologie nennt Bogen {0}, den sie nicht enthält.',
    'The topology lacks its objects or its arcs.':
      'Der Topologie fehlen ihre Objekte oder ihre Bögen.',
    "The topology's transform must have two numbers in scale and two in translate.":
      'Das transform der Topologie muss zwei Zahlen in scale und zwei in translate haben.',
    'The topology has no object named "{0}".': 'Die Topologie hat kein Objekt namens „{0}“.',
    'The topology is not valid ({0}).': 'Die Topologie ist ungültig ({0}).',

    // frame
    'Start from empty buffers.': 'Mit leeren Puffern beginnen.',
    cover: 'Abdeckung',
    'WebGL refuses {0} with {1}, so this is emulated.':
      'WebGL lehnt {0} zusammen mit {1} ab, daher wird dies nachgebildet.',

    // geometry
    'reverse-difference': 'Umgekehrte Differenz',
    replace: 'Ersetzen',
    "The model's holes could not be traced.":
      'Die Löcher des Modells ließen sich nicht nachverfolgen.',
    'The model holds no triangles.': 'Das Modell enthält keine Dreiecke.',
    'A vertex has the coordinate {0}.': 'Ein Vertex hat die Koordinate {0}.',
    'The model is {0} across, outside the range of 1e-15 to 1e15.':
      'Das Modell ist {0} groß und liegt damit außerhalb des Bereichs von 1e-15 bis 1e15.',
    tube: 'Rohr',
    'torus-knot': 'Torusknoten',

    // host
    Pause: 'Pause',
    Play: 'Abspielen',
    'Scroll the page': 'Seite scrollen',
    'Drag freely': 'Frei ziehen',
    'Reset view': 'Startansicht',
    'It must be three numbers: x y z.': 'Erlaubt sind drei Zahlen: x y z.',
    'It must be two numbers: x y.': 'Erlaubt sind zwei Zahlen: x y.',
    'Only the first {0} labels are shown.': 'Nur die ersten {0} Beschriftungen werden gezeigt.',
    'A label must be a child of its figure, with nothing else round it.':
      'Eine Beschriftung muss ein direktes Kindelement ihrer Abbildung sein.',
    'It must be numbers of steps, as in "2" or "1 3-5".':
      'Erlaubt sind Nummern von Schritten, wie in „2“ oder „1 3-5“.',
    'Set {0} here: it is too long to copy.': '{0} hier setzen: Der Wert ist zu lang zum Kopieren.',
    'The page has let go of the file at {0}.': 'Die Seite hat die Datei unter {0} freigegeben.',
    Notice: 'Hinweis',
    'Try again': 'Erneut versuchen',
    'Show all': 'Alles zeigen',
    'A figure.': 'Eine Abbildung.',
    'Arrow keys turn it, plus and minus zoom, and Home goes back.':
      'Die Pfeiltasten drehen, Plus und Minus zoomen, und Pos1 setzt zurück.',
    'It must be away from the camera-target.': 'Der Punkt darf nicht auf camera-target liegen.',
    'It must be more than near.': 'Der Wert muss größer als near sein.',
    'The model has more than the limit of {0} creases, so none is drawn.':
      'Das Modell überschreitet die Grenze von {0} Knickkanten, daher wird keine gezeichnet.',
    crease: 'Knickkante',
    'Draw a thin line along each crease that is not hidden.':
      'Eine dünne Linie entlang jeder nicht verdeckten Knickkante zeichnen.',
    'Cannot draw the child <svg>.': 'Das Kindelement <svg> lässt sich nicht zeichnen.',
    ghost: 'Phantom',
    glass: 'Glas',
    Undo: 'Rückgängig',
    Redo: 'Wiederholen',
    Reset: 'Reset',
    Layers: 'Schichten',
    all: 'alle',
    'Only a model from src has parts.': 'Nur ein Modell aus src hat Teile.',
    'Its only name for a part is {0}.': 'Sein einziger Teilename ist {0}.',
    'Its partNames property has all {0} names, which begin with {1}.':
      'Die Eigenschaft partNames enthält alle {0} Namen; die ersten sind {1}.',
    'Its parts are {0}.': 'Seine Teile sind {0}.',
    'The object has no part called "{0}".': 'Das Objekt hat kein Teil namens „{0}“.',
    "The browser cannot draw this SVG. It must be well formed, have its xmlns, be served as image/svg+xml and be allowed by the page's policy (img-src).":
      'Der Browser kann dieses SVG nicht zeichnen. Es muss wohlgeformt sein, sein xmlns haben, als image/svg+xml ausgeliefert und von der Richtlinie der Seite (img-src) erlaubt werden.',
    'The file is a web page, not an image.': 'Die Datei ist eine Webseite, kein Bild.',
    'The file is damaged, or not an image that this browser can read.':
      'Die Datei ist beschädigt oder kein Bild, das dieser Browser lesen kann.',
    'The image has more than the limit of 67 million pixels.':
      'Das Bild überschreitet die Grenze von 67 Millionen Pixeln.',
    "The page's policy (img-src) must allow this image.":
      'Die Richtlinie der Seite (img-src) muss dieses Bild erlauben.',
    'It must be checker or a CSS colour, such as teal, #ff000080 or a var() that is defined.':
      'Erlaubt ist checker oder eine CSS-Farbe wie teal, #ff000080 oder ein definiertes var().',
    'It must be two numbers from 0 to 1: x y.': 'Erlaubt sind zwei Zahlen von 0 bis 1: x y.',
    'It must be names of attributes.': 'Erlaubt sind Namen von Attributen.',
    'It must be a number above 0.': 'Erlaubt ist eine Zahl über 0.',
    'It must be a whole number from 1.': 'Erlaubt ist eine ganze Zahl ab 1.',
    'It must be a whole number from 1 to 32.': 'Erlaubt ist eine ganze Zahl von 1 bis 32.',
    'It must be present, absent, or two rates in radians a second: x y.':
      'Das Attribut darf leer sein, fehlen oder zwei Drehraten in Radiant pro Sekunde angeben: x y.',
    'It must be present, absent, or one or more of {0}.':
      'Das Attribut darf leer sein, fehlen oder einen oder mehrere dieser Werte haben: {0}.',
    'It needs sync, which names the group of figures.':
      'Dazu ist sync nötig, das die Gruppe der Abbildungen benennt.',
    'It must be one or more of {0}.': 'Erlaubt sind einer oder mehrere dieser Werte: {0}.',
    'It must be present, absent, "true" or "false".':
      'Das Attribut darf leer sein, fehlen oder „true“ oder „false“ lauten.',
    'It must be text.': 'Erlaubt ist Text.',
    'It must be names separated by ";".': 'Erlaubt sind durch „;“ getrennte Namen.',
    'It must be a CSS colour, such as teal, #ff000080 or a var() that is defined.':
      'Erlaubt ist eine CSS-Farbe wie teal, #ff000080 oder ein definiertes var().',
    'It must be url(...) with the address of an image, or a CSS colour, such as teal, #ff000080 or a var() that is defined.':
      'Erlaubt ist url(...) mit der Adresse eines Bildes oder eine CSS-Farbe wie teal, #ff000080 oder ein definiertes var().',
    '[{0} items]': '[{0} Elemente]',
    '{0}="{1}" is not valid.': '{0}="{1}" ist ungültig.',
    Loading: 'Wird geladen',
    'Part of this figure did not load.': 'Ein Teil dieser Abbildung wurde nicht geladen.',

    // inspector
    Red: 'Rot',
    Green: 'Grün',
    Blue: 'Blau',
    'Not written': 'Nicht geschrieben',
    result: 'Ergebnis',
    'Not copied': 'Nicht kopiert',
    Copied: 'Kopiert',
    'The browser would not copy it. Copy it from here.':
      'Der Browser hat das Kopieren verweigert. Bitte von hier kopieren.',
    "A material's alphaTest is GEQUAL, so any other test goes into the shader.":
      'Der alphaTest eines Materials ist GEQUAL, jeder andere Test gehört also in den Shader.',
    'A material has one stencil state for both sides, so draw each side in turn.':
      'Ein Material hat einen Stencil-Zustand für beide Seiten, also die Seiten nacheinander zeichnen.',
    'That changes the order of the faces, which may show where they overlap.':
      'Das ändert die Reihenfolge der Flächen, was sichtbar werden kann, wo sie sich überlappen.',
    'This is the blend that {0} gives.': 'Dieses Blending ergibt sich auch mit {0}.',
    "A material's colorWrite is for all four channels, so ask WebGL itself.":
      'Das colorWrite eines Materials gilt für alle vier Kanäle, also WebGL direkt ansprechen.',
    'Calling setClearColor() would premultiply this colour.':
      'Ein Aufruf von setClearColor() würde diese Farbe vormultiplizieren.',
    'Unless the mask is locked, clear() clears every bit.':
      'Solange die Maske nicht gesperrt ist, löscht clear() jedes Bit.',
    "In three.js nothing copies the canvas's depths, so ask WebGL itself.":
      'In three.js kopiert nichts die Tiefen des Canvas, also WebGL direkt ansprechen.',
    'This is three.js. draw() renders a mesh with a material, in any colour that is given.':
      'Dies ist three.js. draw() rendert ein Mesh mit einem Material, in der angegebenen Farbe, falls es eine gibt.',
    'Store colours as they are given.': 'Farben so speichern, wie sie angegeben sind.',
    'ShaderLab has no constant factor, so the fragment shader multiplies by it.':
      'ShaderLab hat keinen konstanten Faktor, daher multipliziert der Fragment-Shader damit.',
    'ShaderLab has no constant factor, so the fragment shader blends.':
      'ShaderLab hat keinen konstanten Faktor, daher mischt der Fragment-Shader.',
    "Before each draw, copy the target to a texture, and read dst from that. A draw's faces then do not blend with each other.":
      'Vor jedem Zeichnen das Renderziel in eine Textur kopieren und dst daraus lesen. Die Flächen eines Aufrufs mischen sich dann nicht untereinander.',
    "Unity's manual promises Offset only from −1 to 1, so check that this is enough.":
      'Unitys Handbuch sichert Offset nur von −1 bis 1 zu; also prüfen, ob das genügt.',
    "Unity cannot copy the camera's depths directly. Draw over the whole picture with ZTest Always, and put _CameraDepthTexture out as SV_Depth.":
      'Unity kann die Tiefen der Kamera nicht direkt kopieren. Mit ZTest Always über das ganze Bild zeichnen und _CameraDepthTexture als SV_Depth ausgeben.',
    'This is ShaderLab. Put these passes in a SubShader, and give each its HLSL program.':
      'Dies ist ShaderLab. Diese Passes in einen SubShader setzen und jedem sein HLSL-Programm geben.',
    'Run the C# and the draws in this order, from a CommandBuffer called cmd.':
      'Den C#-Code und die Zeichenaufrufe in dieser Reihenfolge ausführen, aus einem CommandBuffer namens cmd.',
    'The colours are for the Gamma colour space.': 'Die Farben gelten für den Gamma-Farbraum.',
    'The figure lays the result over {0}, as premultiplied.':
      'Die Abbildung legt das Ergebnis als vormultipliziert über {0}.',
    'Where UNITY_REVERSED_Z is defined, a shader reads 1 for near and 0 for far.':
      'Wo UNITY_REVERSED_Z definiert ist, liest ein Shader 1 für nah und 0 für fern.',
    '{0} cannot cull both sides. That draws nothing, so this step is left out.':
      '{0} kann nicht beide Seiten per Culling verwerfen. Das zeichnet nichts, daher entfällt dieser Schritt.',
    'The alpha test never passes, so this step is left out.':
      'Der Alphatest wird nie bestanden, daher entfällt dieser Schritt.',
    '{0} has no frontFace, so front and back are swapped here.':
      '{0} hat kein frontFace, daher sind vorn und hinten hier vertauscht.',
    "If it is the object's own matrix that mirrors it, the engine does that itself, so swap them back.":
      'Spiegelt die eigene Matrix des Objekts, tut die Engine das selbst; dann zurücktauschen.',
    '{0} has no alpha test, so the fragment shader discards what fails.':
      '{0} hat keinen Alphatest, daher verwirft der Fragment-Shader, was nicht besteht.',
    'Nothing is cleared here.': 'Hier wird nichts gelöscht.',
    '{0} clears only whole buffers, so draw a rectangle over the whole picture.':
      '{0} löscht nur ganze Puffer, also ein Rechteck über das ganze Bild zeichnen.',
    'It lies at depth {0}, where the far plane is at 1.':
      'Es liegt in der Tiefe {0}, wobei die ferne Ebene bei 1 liegt.',
    '{0} does not promise points larger than a pixel, so draw a square for each.':
      '{0} garantiert keine Punkte über ein Pixel Größe, also für jeden ein Quadrat zeichnen.',
    'WebGPU has no constant-alpha factor, so all four channels hold the alpha.':
      'WebGPU hat keinen Faktor für konstantes Alpha, daher enthalten alle vier Kanäle das Alpha.',
    'WebGPU counts rows from the top.': 'WebGPU zählt die Zeilen von oben.',
    '{0} ignores the factors, and WebGPU requires both to be one.':
      '{0} ignoriert die Faktoren, und WebGPU verlangt für beide one.',
    'WebGPU takes a whole number for depthBias, so {0} is rounded.':
      'WebGPU verlangt für depthBias eine ganze Zahl, daher wird {0} gerundet.',
    'This is WebGPU. draw() adds shaders to a state, makes the pipeline and draws.':
      'Dies ist WebGPU. draw() ergänzt einen Zustand um Shader, erzeugt die Pipeline und zeichnet.',
    'In clip space, z runs from 0 to 1, where in GL it runs from −1.':
      'Im Clip-Raum beginnt z bei 0 und reicht bis 1; in GL beginnt es bei −1.',
    'To smooth edges as here, draw into textures of 4 samples and resolve them.':
      'Für so glatte Kanten wie hier in Texturen mit 4 Samples zeichnen und diese auflösen.',
    'Send the commands to the GPU.': 'Die Befehle an die GPU senden.',
    '1 more line follows.': '1 weitere Zeile folgt.',
    '{0} more lines follow.': '{0} weitere Zeilen folgen.',
    'From step {0}. The copy has every step.': 'Ab Schritt {0}. Die Kopie enthält alle Schritte.',
    Code: 'Code',
    Language: 'Sprache',
    'Copy code': 'Code kopieren',
    'Copy as HTML': 'HTML kopieren',
    'Save PNG': 'Als PNG',
    'Pixel {0} holds these values.': 'Pixel {0} enthält diese Werte.',
    Colour: 'Farbe',
    Stencil: 'Stencil',
    Depth: 'Tiefe',
    'Chosen pixel': 'Gewähltes Pixel',
    'Pixel {0}': 'Pixel {0}',
    Pixel: 'Pixel',
    'Pixel history': 'Pixelverlauf',
    'What happened at this pixel': 'Was an diesem Pixel geschah',
    Step: 'Schritt',
    'These values are for the centre of the pixel. The picture may smooth the edge beside it.':
      'Diese Werte gelten für die Mitte des Pixels. Das Bild kann die Kante daneben glätten.',
    'No fragment has reached this pixel.': 'Kein Fragment hat dieses Pixel erreicht.',
    '{0} to {1} of {2} events': '{0} bis {1} von {2} Ereignissen',
    First: 'Anfang',
    Earlier: 'Früher',
    Later: 'Später',
    Last: 'Ende',
    passes: 'bestanden',
    fails: 'nicht bestanden',
    changed: 'geändert',
    ref: 'Referenz',
    stored: 'gespeichert',
    'Leaves {0}.': 'Belässt {0}.',
    'Stencil write': 'Stencil-Op.',
    'Depth test': 'Tiefentest',
    'Polygon offset': 'Polygon-Offset',
    'Moves its depth from {0} to {1}.': 'Verschiebt seine Tiefe von {0} auf {1}.',
    Blend: 'Blending',
    Clear: 'Löschen',
    'Pick a pixel to pause the figure and see why it looks as it does.':
      'Ein Pixel wählen, um die Abbildung anzuhalten und zu sehen, warum es so aussieht.',
    'Pick another in the picture.': 'Im Bild lässt sich ein anderes wählen.',
    Buffers: 'Puffer',
    'The pixels around it, enlarged': 'Die Pixel ringsum, vergrößert',
    'Pixel cursor. Arrow keys move it by one pixel, or by ten with Shift.':
      'Pixelzeiger. Die Pfeiltasten bewegen ihn um ein Pixel, mit Umschalt um zehn.',
    'Colour buffer after step {0}': 'Farbpuffer nach Schritt {0}',
    'Depth buffer after step {0}': 'Tiefenpuffer nach Schritt {0}',
    'Alpha buffer after step {0}': 'Alphapuffer nach Schritt {0}',
    'Stencil buffer after step {0}, which holds {1} values':
      'Stencil-Puffer nach Schritt {0}, mit {1} Werten',
    'Stencil buffer after step {0}, which holds {1}':
      'Stencil-Puffer nach Schritt {0}, enthält {1}',
    'Changed since the draw before': 'Seit dem vorigen Zeichnen geändert',
    'Previous step': 'Voriger Schritt',
    'Play the steps': 'Schritte abspielen',
    'Stop playing the steps': 'Abspielen der Schritte anhalten',
    'Next step': 'Nächster Schritt',
    Steps: 'Schritte',
    'Step {0} of {1}': 'Schritt {0} von {1}',
    'No steps': 'Keine Schritte',
    '{0} of {1}': '{0} von {1}',
    'The figure has no picture to probe.': 'Die Abbildung hat kein Bild, das sich abfragen ließe.',
    'The point of probe({0}, {1}) is outside the picture, which is {2} by {3} CSS pixels.':
      'Der Punkt von probe({0}, {1}) liegt außerhalb des Bildes, das {2} mal {3} CSS-Pixel misst.',
    'depth {0}': 'Tiefe {0}',
    'near {0}': 'nah {0}',
    '{0} far': '{0} fern',
    'alpha 0': 'Alpha 0',
    Legend: 'Legende',
    Accumulation: 'Akkumulation',
    Revealage: 'Revealage',
    'The width must be a number from 1 to {0}.': 'Die Breite muss eine Zahl von 1 bis {0} sein.',
    'The figure has no picture to save.': 'Die Abbildung hat kein Bild, das sich speichern ließe.',
    'This method has no {0} buffer.': 'Diese Methode hat keinen Puffer {0}.',
    'There is no step {0}: this figure has 1 step.':
      'Es gibt keinen Schritt {0}: Diese Abbildung hat 1 Schritt.',
    'There is no step {0}: this figure has {1} steps.':
      'Es gibt keinen Schritt {0}: Diese Abbildung hat {1} Schritte.',
    'Passes where alpha {0} {1}.': 'Besteht, wo Alpha {0} {1} ist.',
    'Never passes.': 'Besteht nie.',
    'WebGL has no alpha test, so the shader discards what fails.':
      'WebGL hat keinen Alphatest, daher verwirft der Shader, was nicht besteht.',
    'source alpha': 'Quell-Alpha',
    'stored alpha': 'gespeichertes Alpha',
    constant: 'Konstante',
    'constant alpha': 'konstantes Alpha',
    'Stores {0}.': 'Speichert {0}.',
    'For alpha it stores {0}.': 'Speichert für Alpha {0}.',
    'The constant is {0}.': 'Die Konstante ist {0}.',
    '1 point': '1 Punkt',
    '{0} points': '{0} Punkte',
    '1 triangle': '1 Dreieck',
    '{0} triangles': '{0} Dreiecke',
    'The shader reads this pixel of {0}.': 'Der Shader liest dieses Pixel aus {0}.',
    'Alpha test': 'Alphatest',
    'Ask for a window with 8 stencil bits and 24 depth bits.':
      'Ein Fenster mit 8 Stencil-Bits und 24 Tiefenbits anfordern.',
    'This is WebGL2. A context has a stencil buffer only if you ask for one.':
      'Dies ist WebGL2. Ein Kontext hat nur auf Anforderung einen Stencil-Puffer.',
    'front face': 'Vorderseite',
    'back face': 'Rückseite',
    '{0} face': 'Fläche {0}',
    'Culled: no effect here.': 'Durch Culling verworfen: hier ohne Wirkung.',
    'Clipped away by the cut: no effect here.': 'Vom Schnitt entfernt: hier ohne Wirkung.',
    'Clipped away by the near plane: no effect here.':
      'Von der nahen Ebene abgeschnitten: hier ohne Wirkung.',
    'Clipped away by the far plane: no effect here.':
      'Von der fernen Ebene abgeschnitten: hier ohne Wirkung.',
    'The stencil test never passes.': 'Der Stencil-Test wird nie bestanden.',
    'The stencil test wants more than {0} and finds {1}.':
      'Der Stencil-Test verlangt mehr als {0} und findet {1}.',
    'The stencil test wants at least {0} and finds {1}.':
      'Der Stencil-Test verlangt mindestens {0} und findet {1}.',
    'The stencil test wants less than {0} and finds {1}.':
      'Der Stencil-Test verlangt weniger als {0} und findet {1}.',
    'The stencil test wants at most {0} and finds {1}.':
      'Der Stencil-Test verlangt höchstens {0} und findet {1}.',
    'The stencil test wants {0} and finds {1}.': 'Der Stencil-Test verlangt {0} und findet {1}.',
    'The stencil test wants anything but {0} and finds {1}.':
      'Der Stencil-Test verlangt alles außer {0} und findet {1}.',
    'It reads only bits {0}.': 'Er liest nur die Bits {0}.',
    'Stopped.': 'Gestoppt.',
    'Hidden by the depth test.': 'Laut Tiefentest verdeckt.',
    'Stopped by the depth test.': 'Vom Tiefentest gestoppt.',
    'Passes.': 'Besteht.',
    'Drawn.': 'Gezeichnet.',
    'Blended.': 'Gemischt.',
    'The polygon offset has brought it nearer.': 'Der Polygon-Offset hat es näher gerückt.',
    'The polygon offset has pushed it back.': 'Der Polygon-Offset hat es nach hinten geschoben.',
    'Adds 1 to the stencil: {0}.': 'Erhöht den Stencil um 1: {0}.',
    'Adds 1 to stencil bits {0}: {1}.': 'Erhöht die Stencil-Bits {0} um 1: {1}.',
    'Takes 1 from the stencil: {0}.': 'Verringert den Stencil um 1: {0}.',
    'Takes 1 from stencil bits {0}: {1}.': 'Verringert die Stencil-Bits {0} um 1: {1}.',
    'Zeroes the stencil: {0}.': 'Setzt den Stencil auf null: {0}.',
    'Zeroes stencil bits {0}: {1}.': 'Setzt die Stencil-Bits {0} auf null: {1}.',
    'Sets the stencil: {0}.': 'Setzt den Stencil: {0}.',
    'Sets stencil bits {0}: {1}.': 'Setzt die Stencil-Bits {0}: {1}.',
    'Inverts the stencil: {0}.': 'Invertiert den Stencil: {0}.',
    'Inverts stencil bits {0}: {1}.': 'Invertiert die Stencil-Bits {0}: {1}.',
    'The count wraps round.': 'Der Zähler läuft über.',
    'Stopped: this pixel is outside the scissor box.':
      'Gestoppt: Dieses Pixel liegt außerhalb des Scissor-Rechtecks.',
    'Drops front faces.': 'Verwirft Vorderseiten.',
    'Drops back faces.': 'Verwirft Rückseiten.',
    'Drops all faces.': 'Verwirft alle Flächen.',
    'Clockwise is front.': 'Im Uhrzeigersinn ist vorn.',
    'Passes where nearer.': 'Besteht, wenn näher.',
    'Passes at the same depth.': 'Besteht bei gleicher Tiefe.',
    'Passes where nearer or level.': 'Besteht, wenn näher oder gleich tief.',
    'Passes where farther.': 'Besteht, wenn ferner.',
    'Passes at any other depth.': 'Besteht bei jeder anderen Tiefe.',
    'Passes where farther or level.': 'Besteht, wenn ferner oder gleich tief.',
    'Always passes.': 'Besteht immer.',
    'Depth is not written.': 'Die Tiefe wird nicht geschrieben.',
    'Keeps to {0} by {1} pixels, from ({2}, {3}) at the bottom left.':
      'Beschränkt auf {0} mal {1} Pixel, ab ({2}, {3}) links unten.',
    'Adds {0} × its slope and {1} × the least step to each depth.':
      'Addiert zu jeder Tiefe {0} × ihre Steigung und {1} × den kleinsten Schritt.',
    red: 'Rot',
    green: 'Grün',
    blue: 'Blau',
    alpha: 'Alpha',
    'Writes only {0}.': 'Schreibt nur {0}.',
    'Writes no colour.': 'Schreibt keine Farbe.',
    "Takes the picture's depth.": 'Übernimmt die Tiefe des Bildes.',
    'Sets colour to {0}.': 'Setzt die Farbe auf {0}.',
    'The write mask keeps colour as it is.': 'Die Schreibmaske lässt die Farbe unverändert.',
    'Sets depth to {0}.': 'Setzt die Tiefe auf {0}.',
    'The write mask keeps depth as it is.': 'Die Schreibmaske lässt die Tiefe unverändert.',
    'Sets the stencil to {0}.': 'Setzt den Stencil auf {0}.',
    'The write mask keeps the stencil as it is.': 'Die Schreibmaske lässt den Stencil unverändert.',
    'Sets nothing.': 'Setzt nichts.',
    Target: 'Renderziel',
    Scissor: 'Scissor',
    Off: 'Aus',
    Reads: 'Liest',
    Draw: 'Zeichnen',
    Culling: 'Culling',
    None: 'Keine',
    Written: 'Geschrieben',
    'Keeps the value.': 'Behält den Wert.',
    'Writes 0.': 'Schreibt 0.',
    'Writes {0}.': 'Schreibt {0}.',
    'Adds 1, up to 255.': 'Addiert 1, bis höchstens 255.',
    'Subtracts 1, down to 0.': 'Subtrahiert 1, bis hinunter zu 0.',
    'Inverts the bits.': 'Invertiert die Bits.',
    'Adds 1.': 'Addiert 1.',
    'Subtracts 1.': 'Subtrahiert 1.',
    'Front faces': 'Vorderseiten',
    'Back faces': 'Rückseiten',
    'Draws where stencil & {0} is above {1}.': 'Zeichnet, wo Stencil & {0} größer als {1} ist.',
    'Draws where stencil & {0} is at least {1}.': 'Zeichnet, wo Stencil & {0} mindestens {1} ist.',
    'Draws where stencil & {0} is below {1}.': 'Zeichnet, wo Stencil & {0} kleiner als {1} ist.',
    'Draws where stencil & {0} is at most {1}.': 'Zeichnet, wo Stencil & {0} höchstens {1} ist.',
    'Draws where stencil & {0} equals {1}.': 'Zeichnet, wo Stencil & {0} gleich {1} ist.',
    'Draws where stencil & {0} is not {1}.': 'Zeichnet, wo Stencil & {0} nicht {1} ist.',
    pass: 'Erfolg',
    'depth fail': 'Scheitern am Tiefentest',
    fail: 'Scheitern am Stencil-Test',
    'Writes 0 on {0}.': 'Schreibt 0 bei {0}.',
    'Writes {0} on {1}.': 'Schreibt {0} bei {1}.',
    'Adds 1 on {0}, up to 255.': 'Addiert 1 bei {0}, bis höchstens 255.',
    'Subtracts 1 on {0}, down to 0.': 'Subtrahiert 1 bei {0}, bis hinunter zu 0.',
    'Inverts the bits on {0}.': 'Invertiert die Bits bei {0}.',
    'Adds 1 on {0}.': 'Addiert 1 bei {0}.',
    'Subtracts 1 on {0}.': 'Subtrahiert 1 bei {0}.',
    'Changes nothing.': 'Ändert nichts.',
    'Only bits {0} are written.': 'Nur die Bits {0} werden geschrieben.',
    'Make the further targets, each as large as the picture.':
      'Die weiteren Renderziele anlegen, jedes so groß wie das Bild.',

    // passes
    'Discarded: alpha {0} is not less than {1}.': 'Verworfen: Alpha {0} ist nicht kleiner als {1}.',
    'Discarded: alpha {0} is not equal to {1}.': 'Verworfen: Alpha {0} ist nicht gleich {1}.',
    'Discarded: alpha {0} is greater than {1}.': 'Verworfen: Alpha {0} ist größer als {1}.',
    'Discarded: alpha {0} is not greater than {1}.':
      'Verworfen: Alpha {0} ist nicht größer als {1}.',
    'Discarded: alpha {0} is equal to {1}.': 'Verworfen: Alpha {0} ist gleich {1}.',
    'Discarded: alpha {0} is less than {1}.': 'Verworfen: Alpha {0} ist kleiner als {1}.',
    'Discarded: the alpha test never passes.': 'Verworfen: Der Alphatest wird nie bestanden.',
    '{0} clipped parts': '{0} beschnittene Teile',
    'view box': 'View-Box',
    "Count {0} in the stencil's lowest bit, colour off: every face flips it, so only the inside is left at 1.":
      '„{0}“ ohne Farbe im niedrigsten Bit des Stencils zählen: Jede Fläche kippt es, sodass nur das Innere auf 1 bleibt.',
    "Count {0} in the stencil's low bits, colour off: front faces add 1 and back faces take 1, so only the inside is left non-zero.":
      '„{0}“ ohne Farbe in den unteren Bits des Stencils zählen: Vorderseiten addieren 1, Rückseiten subtrahieren 1, sodass nur das Innere ungleich 0 bleibt.',
    'The contours of {0} wind so often that the count could wrap round to 0: set it to 1 there.':
      'Die Konturen von „{0}“ laufen so oft um, dass der Zähler auf 0 überlaufen könnte: ihn dort auf 1 setzen.',
    'Flip bit {0} under each triangle of {1}, colour off. Only its inside lies under an odd number, so it needs no count.':
      'Ohne Farbe Bit {0} unter jedem Dreieck von „{1}“ kippen. Nur das Innere liegt unter einer ungeraden Anzahl, eine Zählung ist also unnötig.',
    '{0} separate parts': '{0} getrennte Teile',
    'shape {0}': 'Form {0}',
    'Cover with a quad that sets bit {0} inside {1}, and wipes the count.':
      'Mit einem Quad abdecken, das Bit {0} innerhalb von „{1}“ setzt und den Zähler löscht.',
    'Cover with a quad that clears bit {0} inside {1}, and wipes the count.':
      'Mit einem Quad abdecken, das Bit {0} innerhalb von „{1}“ zurücksetzt und den Zähler löscht.',
    'Cover with a quad that flips bit {0} inside {1}.':
      'Mit einem Quad abdecken, das Bit {0} innerhalb von „{1}“ kippt.',
    'Cover with a quad that wipes the count.': 'Mit einem Quad abdecken, das den Zähler löscht.',
    'Cover with a quad that keeps bit {0} inside {1}, and zeroes all else.':
      'Mit einem Quad abdecken, das Bit {0} innerhalb von „{1}“ behält und alles andere auf 0 setzt.',
    'Cover with a quad that flips bit {0} everywhere.':
      'Mit einem Quad abdecken, das Bit {0} überall kippt.',
    'The groups branch more than 7 levels deep, which 8 stencil bits cannot hold.':
      'Die Gruppen verzweigen sich über mehr als 7 Ebenen, was 8 Stencil-Bits nicht fassen.',
    'Blend {0} with no stencil, so that overlaps blend again.':
      '„{0}“ ohne Stencil mischen, sodass Überlappungen erneut gemischt werden.',
    'Blend one quad where bit 0x80 is set: each pixel of {0} gets the colour once.':
      'Ein Quad mischen, wo Bit 0x80 gesetzt ist: Jedes Pixel von „{0}“ bekommt die Farbe genau einmal.',
    'Discarded: nothing is here to lay down.': 'Verworfen: Hier gibt es nichts aufzutragen.',
    'Copy this target to the picture, only so that it can be seen here.':
      'Dieses Renderziel ins Bild kopieren, nur damit es hier zu sehen ist.',
    'Copy the depths of what is opaque, so that the glass can be tested against them.':
      'Die Tiefen des Undurchsichtigen kopieren, um das Glas dagegen zu testen.',
    'Start an empty stack for what is translucent.':
      'Einen leeren Stapel für das Durchscheinende anlegen.',
    'Peel layer {0}: keep the nearest surface that is behind layer {1}.':
      'Schicht {0} abschälen: die nächstgelegene Oberfläche hinter Schicht {1} behalten.',
    'Peel layer 1: keep the nearest surface.':
      'Schicht 1 abschälen: die nächstgelegene Oberfläche behalten.',
    'layer {0}': 'Schicht {0}',
    'Clear a target for layer {0}.': 'Ein Renderziel für Schicht {0} löschen.',
    'Lay layer {0} under the stack.': 'Schicht {0} unter den Stapel legen.',
    'Add up the surfaces behind the last layer, the nearer ones with more weight.':
      'Die Oberflächen hinter der letzten Schicht aufsummieren, die näheren mit mehr Gewicht.',
    'In any order, add up the colours, the nearer ones with more weight, and multiply up what shows through.':
      'In beliebiger Reihenfolge die Farben aufsummieren, die näheren mit mehr Gewicht, und aufmultiplizieren, was durchscheint.',
    average: 'Mittelwert',
    'Start the sums at 0, and the revealage at 1.':
      'Die Summen bei 0 beginnen und die Revealage bei 1.',
    'Divide the sum by its weights, and give it the alpha that the revealage leaves.':
      'Die Summe durch ihre Gewichte teilen und ihr das Alpha geben, das die Revealage übrig lässt.',
    stack: 'Stapel',
    'Lay the stack over the picture, and smooth its edges.':
      'Den Stapel über das Bild legen und seine Kanten glätten.',
    'Discarded: something opaque hides it.': 'Verworfen: Etwas Undurchsichtiges verdeckt es.',
    'Discarded: an earlier layer has taken it.':
      'Verworfen: Eine frühere Schicht hat es schon erfasst.',
    'Layer A': 'Schicht A',
    'Layer B': 'Schicht B',
    Stack: 'Stapel',
    Sums: 'Summen',
    'Sum of weights': 'Summe der Gewichte',
    'Opaque depths': 'Opake Tiefen',
    "Its alpha, {0}, is below its material's cutoff of {1}.":
      'Sein Alpha von {0} liegt unter der Schwelle seines Materials von {1}.',
    'The texture {0} is not shown, so its faces have their base colour.':
      'Die Textur {0} wird nicht gezeigt, daher haben ihre Flächen die Grundfarbe.',
    'In all, {0} textures are not shown.': 'Insgesamt werden {0} Texturen nicht gezeigt.',
    'The model has more than the limit of {0} textures, so some faces have only their base colour.':
      'Das Modell überschreitet die Grenze von {0} Texturen, daher haben manche Flächen nur ihre Grundfarbe.',

    // prose
    'The link needs for, with the id of a figure.':
      'Der Link braucht for mit der id einer Abbildung.',
    'No figure has the id {0}.': 'Keine Abbildung hat die id {0}.',
    "The link's figure has no attribute {0}.": 'Die Abbildung des Links hat kein Attribut {0}.',
    'The link sets nothing. Give it an attribute of its figure.':
      'Der Link setzt nichts. Er braucht ein Attribut seiner Abbildung.',

    // simulation
    'GPUs round colours in their own ways. The final colour shown is the one stored.':
      'Jede GPU rundet Farben auf ihre Weise. Die gezeigte Endfarbe ist die gespeicherte.',
    'The centre of this pixel lies on an edge, where GPUs differ. This history takes the side that gives the stored values.':
      'Die Mitte dieses Pixels liegt auf einer Kante, wo GPUs voneinander abweichen. Dieser Verlauf wählt die Seite, die die gespeicherten Werte ergibt.',
    'Two surfaces here are at the same depth, to within rounding. This history takes the order that gives the stored values.':
      'Zwei Oberflächen liegen hier bis auf Rundung in gleicher Tiefe. Dieser Verlauf wählt die Reihenfolge, die die gespeicherten Werte ergibt.',
    'An alpha here is at the limit of its test, where GPUs differ. This history takes the side that gives the stored values.':
      'Ein Alpha liegt hier auf der Grenze seines Tests, wo GPUs voneinander abweichen. Dieser Verlauf wählt die Seite, die die gespeicherten Werte ergibt.',
    'The GPU stored values that these fragments do not give, as can happen where several edges or depth ties meet. The final values shown are the ones stored.':
      'Die GPU hat Werte gespeichert, die diese Fragmente nicht ergeben. Das kommt vor, wo mehrere Kanten oder gleiche Tiefen zusammentreffen. Die gezeigten Endwerte sind die gespeicherten.',

    // text
    '{0}: {1}': '{0}: {1}',

    // webgl
    'This device cannot draw to half floats, which weighted blending needs. Use peel.':
      'Dieses Gerät kann nicht in Half-Floats zeichnen, was gewichtetes Blending braucht. Stattdessen peel verwenden.',
    'The browser keeps losing its WebGL context.':
      'Der Browser verliert immer wieder seinen WebGL-Kontext.',
    'A shader failed. {0}': 'Ein Shader ist fehlgeschlagen. {0}',
    'This needs to read pixels back, which the browser does not allow. Let this site read canvas data.':
      'Dazu müssen Pixel zurückgelesen werden, was der Browser nicht erlaubt. Bitte dieser Website das Lesen von Canvas-Daten erlauben.',
    'This figure needs WebGL2, which this browser does not offer now.':
      'Diese Abbildung braucht WebGL2, das dieser Browser gerade nicht anbietet.',
  },
} satisfies Language;
