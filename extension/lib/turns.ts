export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** A queue in which each piece of work starts when the last has ended, well or not. */
export function takingTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}
