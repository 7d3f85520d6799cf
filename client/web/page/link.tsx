// A link to pass on: as a QR code, as text, and by the buttons that this browser has.

import qrcode from "qrcode-generator";
import { useMemo, useRef, useState, type ReactElement } from "react";

import type { Link } from "./scene";

const quietZone = 4;

function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const [side, path] = useMemo(() => {
    const code = qrcode(0, "M");
    code.addData(text);
    code.make();
    const count = code.getModuleCount();
    let dark = "";
    for (let y = 0; y < count; y++) {
      for (let x = 0; x < count; x++) if (code.isDark(y, x)) dark += `M${x + quietZone},${y + quietZone}h1v1h-1z`;
    }
    return [count + 2 * quietZone, dark] as const;
  }, [text]);
  return (
    <svg className="qr" role="img" aria-label={label} viewBox={`0 0 ${side} ${side}`} shapeRendering="crispEdges">
      <path d={path} />
    </svg>
  );
}

export function LinkCard({ link }: { link: Link }): ReactElement {
  const text = useRef<HTMLParagraphElement>(null);
  const [isCopied, setCopied] = useState(false);
  // A page that came by plain http has no clipboard interface, but may copy a selection.
  const copy = (): void => {
    if (text.current) getSelection()?.selectAllChildren(text.current);
    setCopied(document.execCommand("copy"));
  };
  return (
    <div className="link">
      <QrCode text={link.text} label={link.code_label} />
      <div className="stack">
        <p className="address" ref={text}>
          {link.text}
        </p>
        <div className="buttons">
          <button type="button" className="look-primary" onClick={copy}>
            {isCopied ? link.copied : link.copy}
          </button>
          {"share" in navigator && (
            <button type="button" onClick={() => void navigator.share({ url: link.text }).catch(() => undefined)}>
              {link.share}
            </button>
          )}
        </div>
        <p className="muted small">{link.trust}</p>
      </div>
    </div>
  );
}
