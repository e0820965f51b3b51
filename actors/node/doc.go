// Package node is the actor that makes a process part of a cluster. It is not API.
//
// Almost all of its work hangs on the heartbeat, so start at onHeartbeatDue in heartbeat.go. The node
// is the parent of its battles (battles.go), and of the lobby if it runs that (lobby.go). It pings
// a few nodes to find out quickly if they die (pings.go, routes.go), decides whether it is overloaded
// (overload.go) or cut off from the cluster (quorum.go), hands its work to other nodes when it drains
// (drain.go), and answers operators (requests.go). It also finds out which battle is to blame if
// its process dies (runaways.go). The rest of the process reads its state through a [Handle].
package node
