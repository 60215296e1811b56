import { describeNode, describeTrigger, type JsonObject, type ProgramNode, type Spec, toProgram } from "@loopgate/spec";
import {
  Background,
  type BuiltInEdge,
  Handle,
  MarkerType,
  type Node,
  type NodeProps,
  Position,
  ReactFlow,
} from "@xyflow/react";
import "@xyflow/react/dist/base.css";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { Dialog } from "../../ui/dialog";
import { JsonView } from "../../ui/json-view";
import { nodeLooks } from "../../ui/kinds";
import { BoxContent, DiagramContext } from "./boxes";
import { type Box, type Line, layOut } from "./layout";
import { useEffects } from "./use-effects";

type BoxNode = Node<{ box: Box }>;

function BoxWithHandles({ data: { box } }: NodeProps<BoxNode>): ReactNode {
  const hidden = "invisible min-h-0! min-w-0!";
  return (
    <>
      <Handle id="down" type="target" position={Position.Top} className={hidden} />
      <Handle id="aside" type="target" position={Position.Left} className={hidden} />
      <Handle id="jump" type="target" position={Position.Left} className={hidden} style={{ top: 22 }} />
      <BoxContent box={box} />
      <Handle id="down" type="source" position={Position.Bottom} className={hidden} />
      <Handle id="aside" type="source" position={Position.Right} className={hidden} />
      <Handle id="jump" type="source" position={Position.Left} className={hidden} style={{ top: box.height - 16 }} />
    </>
  );
}
const nodeTypes = { box: BoxWithHandles };

function toNode(box: Box): BoxNode {
  const { id, x, y, width, height, type } = box;
  return { id, type: "box", position: { x, y }, width, height, data: { box }, zIndex: type === "frame" ? -1 : 0 };
}

function toEdge({ from, to, kind, swing }: Line, position: number): BuiltInEdge {
  const color = kind === "jump" ? "var(--color-accent)" : "var(--color-muted)";
  return {
    id: String(position),
    type: "smoothstep",
    source: from,
    target: to,
    sourceHandle: kind,
    targetHandle: kind,
    pathOptions: { offset: swing ?? 8, borderRadius: 8 },
    style: { stroke: color, strokeDasharray: kind === "aside" ? "4 3" : undefined },
    markerEnd: { type: MarkerType.ArrowClosed, color, width: 16, height: 16 },
    // Each step says its routes in words, so the lines add nothing for a screen reader.
    domAttributes: { "aria-hidden": true },
  };
}

export function Canvas({ spec }: { spec: Spec }): ReactNode {
  const [width, setWidth] = useState(0);
  const [chosen, setChosen] = useState<ProgramNode>();
  const program = useMemo(() => toProgram(spec), [spec]);
  const effects = useEffects(program);
  const drawing = useMemo(() => {
    const { boxes, lines, height } = layOut(program.nodes, width);
    return { nodes: boxes.map(toNode), edges: lines.map(toEdge), height };
  }, [program, width]);
  const measure = useCallback((element: HTMLElement | null): (() => void) | undefined => {
    if (!element) return undefined;
    const observer = new ResizeObserver(() => requestAnimationFrame(() => setWidth(element.clientWidth)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <DiagramContext value={{ effects, trigger: describeTrigger(spec.trigger), onChoose: setChosen }}>
      <div
        ref={measure}
        className="bg-sunken [--xy-background-color:transparent] [&_.react-flow\_\_pane]:touch-auto!"
        style={{ height: drawing.height }}
      >
        {width > 0 && (
          // It is drawn at full size, so the page scrolls over it and nothing pans or zooms.
          <ReactFlow
            aria-label="The loop's steps"
            nodes={drawing.nodes}
            edges={drawing.edges}
            nodeTypes={nodeTypes}
            nodesDraggable={false}
            nodesConnectable={false}
            nodesFocusable={false}
            edgesFocusable={false}
            elementsSelectable={false}
            panOnDrag={false}
            panActivationKeyCode={null}
            deleteKeyCode={null}
            zoomOnScroll={false}
            zoomOnPinch={false}
            zoomOnDoubleClick={false}
            preventScrolling={false}
            proOptions={{ hideAttribution: true }}
          >
            <Background color="var(--color-line-strong)" bgColor="transparent" gap={16} size={1.5} />
          </ReactFlow>
        )}
      </div>
      {chosen && <NodeDialog node={chosen} onClose={() => setChosen(undefined)} />}
    </DiagramContext>
  );
}

function NodeDialog({ node, onClose }: { node: ProgramNode; onClose(): void }): ReactNode {
  const fields = Object.entries(node).filter(([name]) => !["node", "id", "hasOwnId", "nodes"].includes(name));
  return (
    <Dialog title={`${nodeLooks[node.node].label} · ${node.id}`} description={describeNode(node)} onClose={onClose}>
      <JsonView label="As its proposer wrote it" value={Object.fromEntries(fields) as JsonObject} />
    </Dialog>
  );
}
