package server

import "testing"

func TestEveryNodeThatStoresSyncsEachWriteByDefault(t *testing.T) {
	for _, config := range []Config{{}, {Peers: []string{"a:1", "b:1", "c:1"}}, {Sync: "always"}} {
		if !config.brokerConfig().SyncAlways {
			t.Errorf("a node with the peers %v and --sync %q does not sync", config.Peers, config.Sync)
		}
	}
}
