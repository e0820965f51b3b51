package lobby

import "github.com/fogline/fogline/persistence/fencedlog"

// work lists what the actor must do after a step, in the order of its fields.
type work struct {
	// serve starts taking requests, and the jobs that run beside the lobby.
	serve   bool
	publish []publication
	// records are appended to the log. The outcome of each comes back as an appended.
	records []record
	// updateHandle shows the node the placer's list of battles without a node, and the counts for its metrics.
	updateHandle bool
	// stop ends the actor, with failure as its error.
	stop    bool
	failure error
}

type publication struct {
	subject string
	message any
}

type record struct {
	kind fencedlog.Kind
	body []byte
	// erasesHistory removes all the earlier records from disk.
	erasesHistory bool
	// ofParties is set for a record of the party log.
	ofParties bool
}

// reset empties the work, and keeps its buffers.
func (w *work) reset() {
	clear(w.publish)
	clear(w.records)
	*w = work{publish: w.publish[:0], records: w.records[:0]}
}
