package wire

import "github.com/fogline/fogline/internal/binread"

// This file has the messages of package witness, which go to a WitnessSubject. They carry every team's
// commands, so nothing of them may ever be passed on to a client.

// A Tail is consecutive ticks of one epoch of a battle, which its log may not have yet.
type Tail struct {
	Battle string
	Epoch  uint32
	// Stored is a tick that the log is known to have.
	Stored uint32
	// Steps has the commands of each tick from First on, as battles.Steps encodes them.
	First uint32
	Steps [][]byte
}

// AppendBinary implements encoding.BinaryAppender.
func (t *Tail) AppendBinary(dst []byte) ([]byte, error) { return t.append(dst), nil }

func (t *Tail) append(dst []byte) []byte {
	dst = appendBytes(dst, t.Battle)
	dst = appendNumbers(dst, t.Epoch, t.Stored, t.First, uint32(len(t.Steps)))
	for _, step := range t.Steps {
		dst = appendBytes(dst, step)
	}
	return dst
}

func (t *Tail) parse(body []byte) error {
	r := binread.New(body)
	t.read(&r)
	return checkRead(&r)
}

func (t *Tail) read(r *binread.Reader) {
	t.Battle = string(r.Bytes())
	t.Epoch = r.Uint32()
	t.Stored = r.Uint32()
	t.First = r.Uint32()
	t.Steps = make([][]byte, r.Count())
	for i := range t.Steps {
		t.Steps[i] = r.Bytes()
	}
}

// KeepTails is sent by a node to a witness once for each tick phase, with the newest ticks of all its
// battles. The answer is TailsKept.
type KeepTails struct {
	From  string // a node's id
	Tails []Tail
}

// AppendBinary implements encoding.BinaryAppender.
func (k *KeepTails) AppendBinary(dst []byte) ([]byte, error) {
	dst = appendBytes(dst, k.From)
	dst = appendNumbers(dst, uint32(len(k.Tails)))
	for i := range k.Tails {
		dst = k.Tails[i].append(dst)
	}
	return dst, nil
}

func (k *KeepTails) parse(body []byte) error {
	r := binread.New(body)
	k.From = string(r.Bytes())
	k.Tails = make([]Tail, r.Count())
	for i := range k.Tails {
		k.Tails[i].read(&r)
	}
	return checkRead(&r)
}

// TailsKept is a witness's answer to KeepTails. It leaves out any battle that has a later owner.
type TailsKept struct {
	From  string // the witness's id
	Tails []KeptTail
}

// A KeptTail promises that the witness will give a battle's next owner every tick up to Through that
// the log lacks.
type KeptTail struct {
	Battle         string
	Epoch, Through uint32
}

// AppendBinary implements encoding.BinaryAppender.
func (k *TailsKept) AppendBinary(dst []byte) ([]byte, error) {
	dst = appendBytes(dst, k.From)
	dst = appendNumbers(dst, uint32(len(k.Tails)))
	for _, tail := range k.Tails {
		dst = appendBytes(dst, tail.Battle)
		dst = appendNumbers(dst, tail.Epoch, tail.Through)
	}
	return dst, nil
}

func (k *TailsKept) parse(body []byte) error {
	r := binread.New(body)
	k.From = string(r.Bytes())
	k.Tails = make([]KeptTail, r.Count())
	for i := range k.Tails {
		k.Tails[i] = KeptTail{Battle: string(r.Bytes()), Epoch: r.Uint32(), Through: r.Uint32()}
	}
	return checkRead(&r)
}

// TailQuery is sent by a battle's new owner to each witness of the last. The reply is a Tail, and from
// then on the witness keeps nothing for an earlier epoch.
type TailQuery struct {
	Battle string `json:"battle"`
	Epoch  uint32 `json:"epoch"`
}
