import "./tabs.css";
/** Links between pages, each as its path and its name. */
export function Tabs({ label, tabs }: { label: string; tabs: string[][] }) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([href, name]) => (
        <a key={href} href={href} aria-current={href === location.pathname ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
