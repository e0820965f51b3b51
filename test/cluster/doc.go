// Package cluster has only tests. They run real nodes and real players on
// loopback, and kill, freeze, cut off and upgrade the nodes. See docs/contributing/testing.md.
package cluster
