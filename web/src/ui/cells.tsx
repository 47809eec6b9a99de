/** Inside an `svg`, a black square of side 1 for each cell that is set. */
export function Cells({ rows }: { rows: boolean[][] }) {
  const squares = rows.flatMap((row, y) =>
    row.map((isSet, x) => (isSet ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />;
}
