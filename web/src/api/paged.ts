import { useState } from "preact/hooks";
import { type Call, unwrap } from "./client";
import { type Paged, useLoad } from "./load";

const PAGE = 20;

/** The start of a paged list, and a way to lengthen it while there is more. */
export function usePaged<T>(
  call: (query: { after?: string; limit: number }) => ReturnType<Call<Paged<T>>>,
) {
  const [pages, setPages] = useState(1);
  // All are fetched again, since a change of language rewords them and a new result moves them.
  const { data, error, reload } = useLoad(async () => {
    const list: Paged<T> = { items: [], next: null };
    do {
      const page = await unwrap(() =>
        call({
          after: list.next ?? undefined,
          limit: Math.min(200, PAGE * pages - list.items.length),
        }),
      );
      list.items.push(...page.items);
      list.next = page.next;
    } while (list.next && list.items.length < PAGE * pages);
    return list;
  }, [pages]);
  return {
    items: data?.items,
    error,
    reload,
    more: data?.next ? () => setPages(pages + 1) : undefined,
  };
}
