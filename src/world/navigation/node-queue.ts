/** Numbers in a node of the search. The first is its cost, by which the queue is ordered. */
export const NODE_SIZE = 7;

/**
 * A priority queue of search nodes, which lie in one array so that a search allocates nothing. Nodes of equal cost
 * leave newest first, which keeps the order fixed and follows a straight line to its end.
 */
export class NodeQueue {
  /** Write a node at `next`, then `push` it. The array is replaced when it grows. */
  nodes = new Float64Array(256 * NODE_SIZE);
  next = 0;
  size = 0;
  /** A binary heap of places in `nodes`. */
  private heap = new Int32Array(256);

  clear(): void {
    this.next = this.size = 0;
  }

  push(): void {
    const { nodes, heap, next } = this;
    let place = this.size++;
    for (; place > 0 && nodes[next] <= nodes[heap[(place - 1) >> 1]]; place = (place - 1) >> 1) {
      heap[place] = heap[(place - 1) >> 1];
    }
    heap[place] = next;
    this.next += NODE_SIZE;
    if (this.next === nodes.length) this.grow();
  }

  /** Takes out the cheapest node, and gives its place in `nodes`. */
  pop(): number {
    const { heap } = this;
    const cheapest = heap[0];
    const size = --this.size;
    const last = heap[size];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && this.precedes(heap[child + 1], heap[child])) child++;
      if (this.precedes(last, heap[child])) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = last;
    return cheapest;
  }

  private precedes(node: number, other: number): boolean {
    const { nodes } = this;
    return nodes[node] < nodes[other] || (nodes[node] === nodes[other] && node > other);
  }

  private grow(): void {
    const { nodes, heap } = this;
    this.nodes = new Float64Array(2 * nodes.length);
    this.heap = new Int32Array(2 * heap.length);
    this.nodes.set(nodes);
    this.heap.set(heap);
  }
}
