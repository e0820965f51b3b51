// Package simulation tests the whole cluster in one thread, on virtual time. Several nodes run the
// production actors and services, with simulated players and an operator. One seed decides every
// delivery and every fault, so a failure can be replayed:
//
//	go test ./test/simulation -v -seed 7     # one run, with its story
//	go test ./test/simulation -v -runs 500   # many runs, with a count of the faults
//
// The subpackages stand in for the operating system (scheduler), for TCP and NATS (network), and for
// JetStream (storage). Start at harness_world_test.go. The checks are in the invariants_ files.
package simulation
