import type { ComponentChildren, VNode } from 'preact';

interface FiguresProps {
  columns: readonly string[];
  /** Each a name, then a value for each column. */
  rows: readonly (readonly [string, ...ComponentChildren[]])[];
}

export function Figures({ columns, rows }: FiguresProps): VNode {
  return (
    <table class="figures">
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...values]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {values.map((value, index) => (
              <td key={index}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
