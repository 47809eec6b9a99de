export function Refusal({ message }: { message?: string }) {
  if (!message) return null;
  return (
    <p class="field-error user-text" role="alert">
      {message}
    </p>
  );
}
