// Squares of cells, each a whole number of the screen's pixels. Only cells that change are painted again.

import { useLayoutEffect, useRef, type ReactElement } from "react";

import type { Picture } from "./scene";

class Painter {
  private readonly context: CanvasRenderingContext2D | null;
  private painted: number[] = [];
  private pitch = 0;
  private cell = new Path2D();

  constructor(
    private readonly canvas: HTMLCanvasElement,
    public picture: Picture,
  ) {
    this.context = canvas.getContext("2d");
  }

  resize(width: number): void {
    this.pitch = Math.max(2, Math.floor((width * devicePixelRatio) / this.picture.side));
    this.canvas.width = this.canvas.height = this.pitch * this.picture.side;
    const gap = Math.max(1, Math.floor(this.pitch * 0.1));
    const radius = this.pitch * 0.16;
    const edge = this.pitch - gap - 2 * radius;
    const corner = (x: number, y: number): string => `a${radius},${radius} 0 0 1 ${x * radius},${y * radius}`;
    const start = Math.floor(gap / 2);
    this.cell = new Path2D(
      `M${start + radius},${start} h${edge} ${corner(1, 1)} v${edge} ${corner(-1, 1)}` +
        ` h${-edge} ${corner(-1, -1)} v${-edge} ${corner(1, -1)} z`,
    );
    this.painted = [];
  }

  paint(pixels: DataView): void {
    const { context, pitch } = this;
    const { side, first } = this.picture;
    if (!context || pitch === 0) return;
    for (let index = 0; index < side * side; index++) {
      const colour = pixels.getUint32(4 * (first + index));
      if (this.painted[index] === colour) continue;
      this.painted[index] = colour;
      context.setTransform(1, 0, 0, 1, (index % side) * pitch, Math.floor(index / side) * pitch);
      context.clearRect(0, 0, pitch, pitch);
      context.fillStyle = `#${colour.toString(16).padStart(8, "0")}`;
      context.fill(this.cell);
    }
  }
}

const painters = new Map<Element, Painter>();
let lastPixels = new DataView<ArrayBufferLike>(new ArrayBuffer(0));

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    painters.get(target)?.resize(contentRect.width);
    painters.get(target)?.paint(lastPixels);
  }
});

export function paintPictures(pixels: Uint8Array): void {
  lastPixels = new DataView(pixels.buffer);
  for (const painter of painters.values()) painter.paint(lastPixels);
}

function Canvas({ picture }: { picture: Picture }): ReactElement {
  const reference = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = reference.current;
    if (!canvas) return;
    painters.set(canvas, new Painter(canvas, picture));
    sizes.observe(canvas);
    return (): void => {
      sizes.unobserve(canvas);
      painters.delete(canvas);
    };
  }, []);
  useLayoutEffect(() => {
    const painter = reference.current && painters.get(reference.current);
    if (painter) painter.picture = picture;
  });
  return <canvas ref={reference} role="img" aria-label={picture.label} aria-hidden={!picture.label} />;
}

export function PictureView({ picture }: { picture: Picture }): ReactElement {
  const share = (cells: number): string => `${(100 * cells) / picture.side}%`;
  return (
    <span className="picture">
      <Canvas key={picture.side} picture={picture} />
      {picture.marks?.map(({ x, y, tone, occasion }) => (
        <span
          key={`${tone} ${occasion}`}
          className={`mark ${tone} ${occasion ? "strikes" : ""}`}
          style={{ left: share(x), top: share(y), width: share(1), height: share(1) }}
        />
      ))}
    </span>
  );
}

export function Pictures({ pictures }: { pictures?: Picture[] }): ReactElement | null {
  if (!pictures) return null;
  return (
    <div className="pictures">
      {pictures.map((picture, index) => (
        <PictureView key={index} picture={picture} />
      ))}
    </div>
  );
}
