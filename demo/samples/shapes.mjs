const { PI, cos, sin } = Math;

const polar = (x, y, radius, angle) =>
  [x + radius * cos(angle), y + radius * sin(angle)].map((value) => Number(value.toFixed(1)));

/** A gear with a hole, and a bolt of lightning across it: two concave shapes. */
export function logo() {
  const tooth = [
    [58, -0.3],
    [73, -0.17],
    [73, 0.17],
    [58, 0.3],
  ];
  const teeth = Array.from({ length: 10 }, (_, i) =>
    tooth.map(([radius, turn]) => polar(120, 80, radius, ((i + turn) * PI) / 5)),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 160">
  <path fill="#3a78e0" fill-rule="evenodd" d="M${teeth.flat().join(' ')}Z M88,80 a32,32 0 0 0 64,0 a32,32 0 0 0 -64,0Z" />
  <path fill="#f5a623" d="M172,5 64,94 112,94 70,155 178,64 130,64Z" />
</svg>
`;
}

/** Invented parks that overlap. The first has a lake. */
export function parks() {
  const ring = (x, y, radius, phase) =>
    Array.from({ length: 49 }, (_, i) => {
      const angle = ((i % 48) * PI) / 24;
      const wobble =
        0.16 * sin(2 * angle + phase) +
        0.1 * sin(3 * angle + 2 * phase) +
        0.05 * sin(5 * angle - phase);
      return polar(x, y, radius * (1 + wobble), angle);
    });
  const rings = {
    'Lake Park': [ring(300, 210, 125, 0.6), ring(295, 205, 38, 2).reverse()],
    'West Wood': [ring(145, 255, 88, 2.1)],
    'Mill Meadow': [ring(185, 125, 76, 4)],
    'East Heath': [ring(455, 250, 90, 5.3)],
    'River Walk': [ring(410, 120, 74, 1.2)],
    'The Orchard': [ring(520, 150, 46, 3.1)],
  };
  const features = Object.entries(rings).map(([name, coordinates]) => ({
    type: 'Feature',
    properties: { name },
    geometry: { type: 'Polygon', coordinates },
  }));
  return `${JSON.stringify({ type: 'FeatureCollection', features })}\n`;
}
