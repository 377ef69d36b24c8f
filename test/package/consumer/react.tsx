import { useRef } from 'react';
import type { SectionCube } from 'gl-figures';
import type {} from 'gl-figures/react';

export function Article() {
  const cube = useRef<SectionCube>(null);
  return (
    <>
      <section-cube ref={cube} key="cube" plane="x" cap-color="gold" style={{ width: 300 }} />
      <alpha-cube-grid sorted="false" count={3} controls />
      <stencil-region op="xor" onInput={(event) => event.currentTarget.op}>
        <svg />
      </stencil-region>
      {/* @ts-expect-error: there is no such attribute. */}
      <stencil-outline thickness="3" />
      {/* @ts-expect-error: a flag is not a number. */}
      <alpha-cube-grid sorted={3} />
    </>
  );
}
