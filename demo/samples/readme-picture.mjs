// Writes docs/figures.png, which is the top of the home page:
// `npm run build:demo && node demo/samples/readme-picture.mjs`.
import { launchChromium } from '../../test/tools/chromium.mjs';
import { serve } from '../../test/tools/serve.mjs';

const WIDTH = 1600;

const server = await serve({ folders: { '/': 'dist-demo' } });
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.setViewport({ width: WIDTH, height: 800 });
  await page.goto(server.origin);
  await page.addStyleTag({
    content: `
      body { max-width: none; padding: 0 }
      header, footer, details, .section, .hero > :not(.mosaic), .tiles > * > ::part(pause) { display: none !important }
      figure.mosaic { border: 0; border-radius: 0 }
      figure.mosaic .tiles > div { padding: 20px 20px 50px; background: none !important }
      figure.mosaic a { inset: auto auto 12px 20px; font-size: 20px }
      figure.mosaic a span { display: none }`,
  });
  await page.$$eval('.tiles > * > :not(a)', (figures) =>
    Promise.all(figures.map((figure) => figure.renderComplete)),
  );
  await (await page.$('.tiles')).screenshot({ path: 'docs/figures.png' });
} finally {
  await browser.close();
  server.close();
}
