// Package witness keeps a crash from undoing a tick that a player has seen. It is not API.
//
// A battle's log is a few ticks behind, or many seconds during a storage election. Those ticks are the
// battle's tail. A node sends the commands of each tick to another node, a witness, and holds the tick's
// batches back until the witness or the log has it. The tick itself never waits.
//
// Three rules make that safe:
//
//  1. Each checkpoint names two witnesses. An owner relies on one only if its last stored checkpoint
//     and all those on their way name it. So if one witness dies, the other takes its place with no
//     write to storage, which may be electing a leader just then. For the same reason, checkpoints
//     go on naming a witness that has been replaced until one that names its successor is stored.
//  2. After its claim, a new owner asks all the witnesses that the last checkpoint names, and continues
//     from the longest tail.
//  3. A witness that has been asked confirms nothing more to earlier owners. So an owner that was only
//     frozen or cut off can show no tick that its successor lacks.
//
// A node with no other node in sight stores a checkpoint that names none, and then holds nothing back.
// Once two nodes are known to be lost, a battle may do without a witness even so.
//
// Start at [Sender.Start]. The owner's side is [Sender] and [Tail], the witness's is keeper.go, and the new
// owner's is [Sender.Recover].
package witness
