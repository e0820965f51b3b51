function so(o,t){let e=o.per||1;return o.unit==="px/tick"?e*t/1e3:o.unit==="turn"?e/360:e}var Un=class{name;traits;placedBy;slots=new Map;constructor(t,e){this.
name=t.name,this.traits=t.traits??{};let n=t.fields?.filter(({name:i,unit:r})=>r==="px"&&/^\w+\.x$/.test(i))??[];this.placedBy=(n.find(({name:i})=>i==="body.x")??
n[0])?.name.slice(0,-2);for(let i of[!1,!0])for(let[r,s]of((i?t.private:t.fields)??[]).entries()){let a=s.smooth||s.unit==="px"||s.unit==="turn";this.slots.set(
s.name,{field:s,index:r,isPrivate:i,continuous:a,steps:so(s,e)})}}};var qa=(o,t,e,n)=>cs(16,[o,t],[e,n]),za=(o,t,e)=>cs(17,[o,t],e),Ba=(o,t,e,n)=>cs(18,[],[o,t,e,n]);function cs(o,t,e){let n=e.map(i=>i<<1^i>>31);return Uint8Array.
from([o,...[...t,...n].flatMap(Ra)])}function Ra(o){return o>>>7?[o&127|128,...Ra(o>>>7)]:[o]}var Of=250,Cf=64,La=32,Kn=class{constructor(t,e){this.scene=t;this.send=e;this.#c=setInterval(()=>{this.#a+=t.tick_ms,(this.#i||this.#a+t.tick_ms>Of)&&this.#f(),
this.#r&&this.#s&&(this.#s=!this.#d(Ba(...this.#r)))},t.tick_ms)}scene;send;#t=0;#e=0;#o=0;#n=0;#i=!1;#r;#s=!1;#a=0;#c;hold(...t){let e=this.#l(t);e!==this.#e&&
(this.#e=e,this.#f())}aim(t,e){this.#i||=Math.round(t)!==this.#o||Math.round(e)!==this.#n,this.#o=Math.round(t),this.#n=Math.round(e)}look(t,e,n,i){if(!this.scene.
map.region)return;let r=a=>Math.round(a/La)*La,s=[r(t),r(e),r(Math.abs(n)),r(Math.abs(i))];this.#s||=s.some((a,c)=>a!==this.#r?.[c]),this.#r=s}command(t,e={},n=[]){
let i=this.scene.schema.commands??[],r=i.findIndex(l=>l.name===t);if(r<0)return!1;let s=i[r]?.fields??[],a=s.map(l=>Math.round((e[l.name]??0)*so(l,this.scene.tick_ms))),
c=i[r]?.list;return n.length>(c?Cf-s.length:0)?!1:(c&&a.push(...n.map(l=>Math.round(l*so(c,this.scene.tick_ms)))),this.#d(za(++this.#t,r,a)))}resume(t){this.#e=
this.#l(t.scene.schema.keys?.filter((e,n)=>t.#e&1<<n)??[]),this.#t=0,this.aim(t.#o,t.#n),this.#r=t.#r,this.#s=!0,this.#f()}stop(){clearInterval(this.#c),this.#c=
void 0}#l(t){return this.scene.schema.keys?.reduce((e,n,i)=>t.includes(n)?e|1<<i:e,0)??0}#f(){this.#i=!1,this.#a=0,this.#d(qa(++this.#t,this.#e,this.#o,this.#n))}#d(t){
return this.#c!==void 0&&this.send(t)}};var ue=class o{constructor(t,e,n,i,r=[],s=new Uint8Array){this.width=t;this.height=e;this.cell=n;this.heights=i;this.textures=r;this.ground=s;this.columns=Math.
ceil(t/n),this.rows=Math.ceil(e/n)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let e=n=>Uint8Array.from(atob(n??""),i=>i.charCodeAt(0));
return new o(t.width,t.height,t.cell,e(t.heights),t.textures,e(t.ground))}cellHeight(t,e){return this.heights[this.#t(t,e)]??0}textureAt(t,e){return this.textures[this.
ground[this.#t(Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,
e))}}clears(t,e){let n=Math.ceil(Math.hypot(e.x-t.x,e.y-t.y)/this.cell);for(let i=1;i<n;i++){let r=s=>t[s]+(e[s]-t[s])*i/n;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#t(t,e){let n=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+n}heightAt(t,e){let n=t/this.cell-
.5,i=e/this.cell-.5,r=Math.floor(n),s=Math.floor(i),a=n-r,c=this.cellHeight(r,s)*(1-a)+this.cellHeight(r+1,s)*a,l=this.cellHeight(r,s+1)*(1-a)+this.cellHeight(r+
1,s+1)*a;return c+(l-c)*(i-s)}};var Dt=class{#t={};on(t,e,n){let i=this.#t[t]??new Set;this.#t[t]=i.add(e);let r=()=>i.delete(e);return n?.aborted&&r(),n?.addEventListener("abort",r),r}next(t){
return new Promise(e=>{let n=this.on(t,(...i)=>{n(),e(i[0])})})}emit(t,...e){for(let n of this.#t[t]??[])n(...e)}};var Jo=class extends Error{};function bt(o){throw new Jo(o)}var Fa=o=>o<=4294967295?o:bt("a number is over 32 bits"),$a=o=>o>>>1^-(o&1),ls=o=>!!o.recent&&!o.wrap,
lo=(o,t)=>t<<-(o.wrap??0)>>>-(o.wrap??0)|0,Qo=(o,t)=>t<<-(o.wrap??0)>>-(o.wrap??0),ao=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.
bytes.length}byte(){return this.bytes[this.#t++]??bt("the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let n=this.byte();if(t=Fa(t+(n&127)*e),n<128)return t}}take(t){
return t>this.bytes.length-this.#t&&bt("a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},co=class{constructor(t=new Uint8Array){
this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>3]??0)>>7-(this.#t++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)++e>32&&bt("a number is over 32 bits");
let n=1;for(;e-- >0;)n=n*2+this.bit();return Fa(n-2**t)}signed(t=0){return $a(this.unsigned(t))}step(){return-$a(this.unsigned()+1)|0}whole(t,e){let n=this.signed(
t.order);return lo(t,ls(t)?n+e:n)}};var Yn=class{constructor(t,e,n){this.id=t;this.kind=e;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let n=this.kind.slots.get(t),i=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||i===void 0)return e;
let r=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,s=r===void 0?0:Qo(n.field,r-i);return(i+s*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var ds={skip:1,model:2,kind:3};function Na(o,t,e,n,i){let r=t.map(a=>a.slopes.some(Boolean)?o.bit()?ja(o,Ia(a)):Ia(a):a);for(let a=t.length;o.bit();){a-=1+o.unsigned(
ds.skip);let c=r[a]??bt("a change is before the first object");r[a]=o.bit()?void 0:ja(o,c)}let s=r.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;o.bit();)a=a+
o.signed(n)+1>>>0,s.push(fs(o,a,s,e,i));return s.sort((a,c)=>a.id-c.id),s.some((a,c)=>a.id===s[c-1]?.id)&&bt("an id was created while held"),s}function Ia(o){let{
fields:t,values:e,slopes:n}=o;return{...o,values:t.map((i,r)=>lo(i,(e[r]??0)+(n[r]??0)))}}function ja(o,t){let e=[...t.values],n=[...t.slopes],i=[];for(let[r,s]of t.
fields.entries())if(s.smooth){let a=o.signed();e[r]=lo(s,(e[r]??0)+a),n[r]=Qo(s,(n[r]??0)+a)}else i.push([r,s]);for(let r=i.length;o.bit();){r-=1+o.unsigned();let[
s,a]=i[r]??bt("a change is before the first field");e[s]=lo(a,(e[s]??0)+o.step())}return{...t,values:e,slopes:n}}function fs(o,t,e,n,i){let r=o.bit()?e.at(-1-o.
unsigned(ds.model))??bt("a model is not held"):void 0,s=r?.kind??o.unsigned(ds.kind),a=n[s]??bt("a kind is not in the schema"),c=[],l=[];for(let[d,f]of a.entries()){
let h=!r||ls(f);c.push(h?o.whole(f,i):lo(f,(r.values[d]??0)+o.signed(f.near))),l.push(f.smooth?Qo(f,(r?.slopes[d]??0)+o.signed()):0)}return{id:t,kind:s,fields:a,
values:c,slopes:l}}var Xo={objects:[],events:[],marks:new Set},ms={mark:5,regionId:8},hs=128;function Zo(o,t,e,n=0){let i=Na(o,t.objects,e.objects,n,e.tick),r=[...t.events];for(;o.
bit();)r.push(fs(o,0,r,e.events,e.tick));return{objects:i,events:r.slice(t.events.length),marks:Ef(o,t.marks)}}function Ef(o,t){let e=new Set(t);for(let n=0;o.bit();)
n=n+o.unsigned(ms.mark)>>>0,e.delete(n)||bt("a mark was removed while not held");for(let n=0;o.bit();)n=n+o.unsigned(ms.mark)>>>0,e.has(n)&&bt("a mark was creat\
ed while held"),e.add(n);return e}function _a(o){let[t=0,e=0,n=0,i=0]=o;return o.length===4&&t<=n&&e<=i&&Math.max(n,i)<=hs?{left:t,top:e,right:n,bottom:i}:bt("a\
 window is no block of regions")}function Ha(o,t,e,n){let i=new ao(o),r=new Map;for(let s=t.top;s<t.bottom;s++)for(let a=s*hs+t.left;a<s*hs+t.right;a++){let c=new co(
i.take(i.uvarint()));r.set(a,Zo(c,e.get(a)??Xo,n,ms.regionId))}return i.done?r:bt("there are more regions than the window has")}var Va=1,us=2,Jn=128,Me={team:1,seat:2,overview:3,own:4,window:5,regions:6},Wa={team:Xo,seat:Xo,own:Xo,regions:new Map},Ge={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},Qn=([o=0])=>o===Va||o===us||o>=Jn,fo=class{#t;#e;#o;#n;#i=Ge;#r=Wa;#s=!1;constructor(t){
this.#t=t.kinds?.map(e=>e.fields??[])??[],this.#e=t.kinds?.map(e=>e.private??[])??[],this.#n=t.events??[],this.#o=this.#n.map(({fields:e})=>e?.map(n=>({...n,smooth:!1}))??
[])}apply(t){let e;try{e=this.#a(new ao(t))}catch(n){if(!(n instanceof Jo))throw n;e="malformed"}return e!=="stale"&&(this.#s=typeof e=="object"),typeof e=="obj\
ect"&&(this.#i=e),e}#a(t){let e=t.byte();if(e>=Jn){let r=this.#i.tick+1;return this.#s&&e===Jn+r%Jn?this.#c(t,this.#i.epoch,r):"gap"}let[n,i]=[t.uvarint(),t.uvarint()];
return e!==Va&&e!==us?"malformed":n<this.#i.epoch?"stale":e===us?this.#c(t,n,i,Ge,Wa):!this.#s||n>this.#i.epoch||i>this.#i.tick+1?"gap":i<=this.#i.tick?"stale":
this.#c(t,n,i)}#c(t,e,n,i=this.#i,r=this.#r){let s=qf(t),a=j=>new co(s.get(j)),c={objects:this.#t,events:this.#o,tick:n},[l,d]=[a(Me.seat),s.get(Me.window)],f=l.
bit()?i.ack+l.step()>>>0:i.ack,h=d?_a(d):i.window;this.#r={team:Zo(a(Me.team),r.team,c),seat:Zo(l,r.seat,{...c,objects:this.#e}),own:Zo(a(Me.own),r.own,c),regions:Ha(
s.get(Me.regions)??new Uint8Array,h,r.regions,c)};let{team:u,seat:p,own:x,regions:q}=this.#r,I=[u,x,...q.values()];return{epoch:e,tick:n,ack:f,window:h,objects:q.
size?Af(I):u.objects,marks:new Set(I.flatMap(({marks:j})=>[...j])),events:I.flatMap(j=>this.#l(j)),privateObjects:p.objects,privateEvents:this.#l(p),overview:s.
has(Me.overview)?zf(a(Me.overview)):i.overview}}#l({events:t}){return t.flatMap(({kind:e,values:n})=>{let i=this.#n[e];return i?[{kind:e,signal:i,values:n}]:[]})}},
Af=o=>o.flatMap(({objects:t})=>t).sort((t,e)=>t.id-e.id).filter((t,e,n)=>t.id!==n[e-1]?.id);function qf(o){let t=new Map;for(;!o.done;){let e=o.byte();t.has(e)&&
Object.values(Me).includes(e)&&bt("a section appears twice"),t.set(e,o.take(o.uvarint()))}return t}function zf(o){let t=[];for(let e=o.unsigned();e>0;e--)t.push(
[o.unsigned(),o.unsigned()]);return t}var mo=class extends Dt{constructor(e,n){super();this.scene=e;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=Ge;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:e,region:n=0}=this.scene.map,{left:i,top:r,right:s,bottom:a}=this.frame.window,c=n/2,l=Math.ceil(e/c);return this.
frame.overview.flatMap(([d,f],h)=>{let[u,p]=[(h%l+.5)*c,(Math.floor(h/l)+.5)*c],x=u>i*n&&u<s*n&&p>r*n&&p<a*n;return d+f>0&&!x?[{x:u,y:p,size:c,friends:d,others:f}]:
[]})}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(n=>n.has(e))}apply(e){let{entities:n,marks:i}=this,
r=this.frame!==Ge&&e.tick===this.frame.tick,s=this.#t(e);this.marks=new Map([...e.marks].map(a=>[a,i.get(a)??this.#e(a)])),this.cut=e.epoch!==this.frame.epoch||
e.tick>this.frame.tick+1,this.frame=e;for(let a of n.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of s)this.emit(n.get(a.id)===a?"updat\
e":"create",a);for(let a of i.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())i.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...e.events,...e.privateEvents])this.emit("event",this.#o(a));this.emit("tick",e)}#t(e){let n=new Map(e.privateObjects.map(s=>[s.id,s.values])),i=new Map,
r=[];for(let{id:s,kind:a,values:c}of e.objects){let l=this.kinds[a];if(!l)continue;let d=this.entities.get(s),f=d?.kind===l?d:new Yn(s,l,this),h=n.get(s);(f!==d||
!Da(f.shared,c)||!Da(f.private,h))&&r.push(f),f.shared=c,f.private=h,f.upcoming=void 0,i.set(s,f)}return this.entities=i,r}#e(e){let{width:n,mark_size:i}=this.scene.
map,r=Math.ceil(n/i);return{id:e,size:i,x:(e%r+.5)*i,y:(Math.floor(e/r)+.5)*i}}#o({signal:e,values:n}){let i=e.fields?.map((r,s)=>[r.name,(n[s]??0)/so(r,this.scene.
tick_ms)]);return{name:e.name,values:Object.fromEntries(i??[])}}};function Da(o,t){return o===t||o!==void 0&&t!==void 0&&o.every((e,n)=>e===t[n])}var ho=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:n,scene:i},r){this.watched=!r,this.
id=t,this.seat=e,this.team=n,this.scene=i,this.kinds=(i.schema.kinds??[]).map(s=>new Un(s,i.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:s,traits:a})=>[
s,a])),this.terrain=ue.of(i.map),this.scenery=(i.map.scenery??[]).flatMap(s=>{let a=this.kinds[s.kind];return a?[{...s,kind:a}]:[]}),this.view=new mo(i,this.kinds),
this.controls=new Kn(i,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:t,seat:e,scene:n}){return t===this.id&&e===this.seat&&JSON.stringify(n)===JSON.stringify(
this.scene)}teamOf(t){return t%this.scene.teams}};var se={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},uo={name:24,chat:280,leastPassword:8,password:128};var Xn=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#o=[];reset(){this.#t=-1,this.#o=[]}prefer(t){this.gateways=[...new Set([...t,...this.gateways])]}lose(t){
this.#o=[...this.#o.filter(e=>e!==t),t],this.#e=[]}next(){let t=0;if(this.#e.length===0){let n=new Set([...this.gateways.flatMap(r=>this.#n(r)),this.first]);this.#e=
[...[...n].filter(r=>!this.#o.includes(r)),...this.#o];let i=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=i*(1+Math.random())/2)}let e=Math.min(1500*2**this.#t,
6e3);return{url:this.#e.shift()??this.first,pauseMs:t,patienceMs:e}}#n(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(
/^http/,"ws").replace(/\/$/,"")}/ws`]:[]}};var Ga=[...Object.values(se),1002,1007,1008,1009],Bf=["banned","bad_token"],Zn={code:1006,reason:"the server does not answer"},Rf=500,Lf={ping:2,answer:3},$f={ping:4,
answer:10},Ff=4,If=2,Ua=1e4,jf=6e3,ti=class extends Dt{constructor(e,n){super();this.options=e;this.expecting=n;if(this.#t=new Xn(e.url),this.#e=e.reconnectMs??
12e4,!(this.#e>=0))throw new RangeError(`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#o=e.login,this.#n=e.token,this.#i=e.refreshToken,this.battle=
e.battle,this.#a=e.battle!==void 0&&this.#e>0,this.#l=!this.#a,this.#b(e.url,Ua)}options;expecting;ping;online=!1;battle;#t;#e;#o;#n;#i;#r;#s="";#a;#c=!1;#l;#f=!1;#d;#m;#h;#p=0;#u=0;#g=0;send(e){
return!this.online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(e instanceof Uint8Array?e:JSON.stringify(e)),!0)}adopt({token:e,refresh_token:n}){this.#o=
void 0,this.#n=e,this.#i=n,this.emit("tokens",{token:e,refresh_token:n})}close(){clearTimeout(this.#h),this.#S()}#b(e,n){let{name:i,WebSocket:r=WebSocket}=this.
options,s=new r(e);this.#r=s,this.#s=e,this.#m=setTimeout(()=>this.#w(Zn),n),this.#f=!1,s.binaryType="arraybuffer",s.onopen=()=>{this.#f=!0,this.#l&&(clearTimeout(
this.#m),this.#m=setTimeout(()=>this.#w(Zn),Ua));let c={type:"hello",protocol:1,name:i,login:this.#o,token:this.#n,refresh_token:this.#i,battle:this.battle};s.send(
JSON.stringify(c))},s.onerror=()=>{};let a;s.onclose=({code:c,reason:l})=>this.#w({code:c,reason:l,...a&&{refusal:a}}),s.onmessage=({data:c})=>{if(this.#u=this.#g=
0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||Bf.includes(l.code))?a=l:this.#y(l)}}#y(e){
switch(e.type){case"welcome":this.online=!0,this.#l&&this.#M(),this.#l=!1,this.#t.gateways=e.gateways??[],this.#a=this.#e>0,this.#p=0,this.#v();break;case"gatew\
ays":this.online?this.#t.gateways=e.urls??[]:(this.#t.prefer(e.urls??[]),this.#f=!1);break;case"pong":this.ping=Ka()-e.id>>>0;break}this.emit("message",e),(e.type===
"welcome"||e.type==="tokens")&&this.adopt(e)}#v(){clearTimeout(this.#m),this.#m=setTimeout(()=>{this.#p++,this.#u++,this.#v()},Rf),this.#p===If&&this.#M();let e=this.#a&&
this.expecting()?Lf:$f;this.#u>=e.ping&&this.#g++>=e.answer?this.#w(Zn):(this.#g===1||this.#p%Ff===0)&&this.send({type:"ping",id:Ka()})}#M(){clearTimeout(this.#h),
this.#h=void 0,this.#c=!1,this.#d=void 0,this.#t.reset()}#w(e){let n=this.online;if(this.#S(),this.#l){this.#P(e);return}if(!this.#a||this.#c||Ga.includes(e.code)){
this.#k(e);return}e.refusal&&(this.#d=e),this.#h??=setTimeout(()=>this.#T(e),Math.min(this.#e,2**31-1)),n&&this.#t.lose(this.#s),this.#x(),n&&this.emit("lost",e)}#P(e){
let n=e===Zn&&this.#h===void 0;if(this.#f||n||Ga.includes(e.code)){this.#k(e);return}if(e.refusal&&(this.#d=e),this.#c){this.#k(this.#d??e);return}this.#h??=setTimeout(
()=>{this.#c=!0,this.#f||this.#k(this.#d??e)},jf),this.#x()}#x(){let{url:e,pauseMs:n,patienceMs:i}=this.#t.next();this.#m=setTimeout(()=>{try{this.#b(e,i)}catch{
this.#x()}},n)}#T({code:e}){this.#c=!0;let n={code:e,reason:`no gateway answered for ${this.#e/1e3} s`};this.online||this.#k(this.#d??n)}#k(e){this.close(),this.
emit("closed",e)}#S(){clearTimeout(this.#m);let e=this.#r;this.online=!1,this.#r=this.ping=void 0,e&&(e.onopen=e.onmessage=e.onclose=null,e.close(1e3))}},Ka=()=>performance.
now()>>>0;var lt=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:e,retry_after:n}){super(e),this.code=t,this.retryAfter=n}},ei=class{constructor(t){
this.send=t}send;#t=new Map;#e=0;#o=!1;make(t,e){return new Promise((n,i)=>{let r=++this.#e,s={type:"request",id:r,op:t,args:e};if(this.#o)throw Ya();if(new TextEncoder().
encode(JSON.stringify(s)).length>4096)throw new lt({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:s,sent:!1,resolve:n,reject:i};
this.#t.set(r,a),a.sent=this.send(s)})}flush(){for(let t of this.#t.values())t.sent||=this.send(t.message)}answer({id:t,result:e,error:n}){let i=this.#t.get(t);
this.#t.delete(t),n?i?.reject(new lt(n)):i?.resolve(e??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[e,
{sent:n}]of this.#t)n&&this.answer({id:e,error:t})}close(){this.#o=!0;for(let{reject:t}of this.#t.values())t(Ya());this.#t.clear()}},Ya=()=>new lt({code:"closed",
message:"the client is closed"});function tn(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var Nf=32,en=class extends Dt{welcome;tokens;profile;standing;battle;pause;#t;#e=new ei(t=>this.#t.send(t));#o;#n=0;#i=!1;#r=!1;#s;#a;#c=!1;constructor(t){super();
let e=new ti(t,()=>this.battle!==void 0||this.#s!==void 0);e.on("message",n=>this.#f(n)),e.on("binary",n=>this.#g(n)),e.on("tokens",n=>{this.tokens=n,this.emit(
"tokens",n)}),e.on("lost",n=>{this.#e.lose(),this.#i=!1,this.#r=!0,this.emit("reconnecting",n)}),e.on("closed",n=>{this.close(),this.emit("closed",n)}),this.#t=
e}get ping(){return this.#t.ping}get reconnecting(){return this.#r}play(t,e,{parameters:n,vehicle:i}={}){this.#s={type:"play",game:t,mode:e,parameters:n,vehicle:i},
this.#c=!1,this.#y(this.#s)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(t,...[e]){let n=await this.#e.make(t,e);return(t==="change_p\
assword"||t==="sign_out_everywhere")&&this.#t.adopt(n),n}close(){this.#i=this.#r=!1,this.#b(),this.#t.close(),this.#e.close()}#l(t){this.#s=void 0,this.#a=this.#t.
battle===void 0?void 0:t,this.#y({type:t})}#f(t){switch(t.type){case"welcome":this.#d(t);break;case"reply":this.#e.answer(t);break;case"profile":this.profile=t,
this.emit("profile",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("game\
s");break;case"friends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#m(t);break;case"\
roster":this.#h(t.seats??[]);break;case"roster_change":{let e=new Set(t.freed),n=[...this.battle?.roster.values()??[]].filter(({seat:i})=>!e.has(i));this.#h([...n,
...t.seats??[]]);break}case"paused":this.#p(t);break;case"announcement":this.emit("announcement",t.message);break;case"ended":this.#b(),this.#u(),this.emit("end\
ed",t);break;case"error":{let e=this.#c&&t.code==="in_battle";if(this.#c=!1,e)break;this.#s=void 0,this.emit("refused",t);break}}this.#r&&this.#i&&this.welcome&&
(this.#r=!1,this.emit("reconnected",this.welcome))}#d(t){let e=!this.welcome;this.welcome=t,this.#t.battle===void 0&&(this.#c=this.#s!==void 0,this.#u()),this.#e.
flush(),e&&this.emit("welcome",t)}#m(t){let e=this.battle,n=this.#t.battle===t.id;n||(this.#s=void 0,this.#a=void 0),this.#t.battle=t.id,this.#o=new fo(t.scene.
schema),this.#n=0;let i=e?.continuesIn(t)?e:new ho(t,r=>this.#y(r));this.battle=i,i!==e&&e?.controls.stop(),this.#u(),e&&n&&(i.roster=e.roster,i.controls.resume(
e.controls)),this.pause&&this.#p({paused:!1}),i!==e&&this.emit("battle",i)}#h(t){this.battle&&(t.sort((e,n)=>e.seat-n.seat),this.battle.roster=new Map(t.map(e=>[
e.seat,e])),this.emit("roster",this.battle))}#p(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#u(){this.#i||(this.#i=!0,this.#a&&this.#y({type:this.#a}),
this.#s&&this.#y(this.#s))}#g(t){if(!this.#o||!Qn(t))return;let e=this.#o.apply(t);typeof e=="object"?(this.#n=0,this.battle?.view.apply(e)):e!=="stale"&&this.#n++%
Nf===0&&this.#y({type:"resync"})}#b(){this.battle?.controls.stop(),this.battle=this.#o=this.pause=this.#t.battle=void 0,this.#a=void 0}#y(t){return this.#i&&this.#t.
send(t),this.#i}};function Qt(o,t,e=0){let n=Math.max(0,-o.secondsUntil(t.get("fog.since"))-e),i=t.kind.traits.projectile?.gravity??0,r=s=>t.get(`projectile.${s}`)+t.get(`project\
ile.v${s}`)*n;return{x:r("x"),y:r("y"),z:r("z")-i*n*n/2}}var _f=.008;function gs(o,t,e,n=3){for(let i=0;i<=n;i+=_f){let r=Qt(o,t,-i),s=e.heightAt(r.x,r.y);if(r.
z<=s)return{...r,z:s,seconds:i}}}function on(o,t,e){let{placedBy:n,traits:i}=t.kind;if(n===void 0)return;if(n==="projectile")return Qt(o,t);let[r,s]=[t.get(`${n}\
.x`),t.get(`${n}.y`)],a=i.flight?.altitude??i.body?.altitude??0,c=t.get(`${n}.z`,e.heightAt(r,s)+t.get(`${n}.lift`,a));return{x:r,y:s,z:c}}var nn=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=[];#o={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#n={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#i;get fellBehind(){
return this.#r>1e3&&this.#n.drift<=1e3}get catchingUp(){return this.#r<-this.tickMs}overdueAt(t){let e=this.#i;return e!==void 0&&this.#o.origin-e.before>1e3&&t-
e.at<500}get#r(){return this.#o.origin-(this.#n.origin??this.#o.origin)}arrived(t,e){let n=e-t*this.tickMs;e-this.#o.at>this.tickMs/4&&(this.#t=[...this.#t.slice(
-127),n]),Number.isFinite(this.#o.at)&&this.#s(n,e),this.#o={tick:t,at:e,origin:n}}tickAt(t){let{tickMs:e}=this,n=Math.max(0,t-this.#n.at),i=this.#n.tick+n/e,r=(t-
this.#a())/e-1,s=r-i,a=Math.abs(s)*e>1e3?r:i+s*Math.min(1,n/500),c=Math.min(Math.max(a,this.#n.tick),this.#o.tick);return this.#n={tick:c,at:t,origin:this.#o.origin,
drift:this.#r},this.#e=this.#t,c}leap(){this.#n.tick=Number.NEGATIVE_INFINITY}forget(){this.#t=this.#e}#s(t,e){let[n,i]=[this.#i,this.#o.origin];t-i>1e3?this.#i=
{before:i,least:t,at:Number.NEGATIVE_INFINITY}:n&&t<n.least-this.tickMs&&(this.#i={...n,least:t,at:e})}#a(){let{origin:t}=this.#o,e=this.#t.filter(n=>Math.abs(n-
t)<=300).sort((n,i)=>n-i);return e[Math.floor(e.length*.98)]??t}};var Ue=class extends mo{constructor(e,n=()=>performance.now()){super(e.scene,e.kinds);this.now=n;this.#e=new nn(e.scene.tick_ms),e.on("tick",i=>this.#s(i)),e.frame!==
Ge&&this.#s(e.frame)}now;#t=[];#e;#o=-1;#n=!1;advance(e=this.now()){let{fellBehind:n,catchingUp:i}=this.#e;this.#n||=n;let r=this.#n&&(n||i||this.#e.overdueAt(e));
r&&this.#e.forget(),this.#n&&this.#e.leap();let s=this.#e.tickAt(e);if(r)return;for(this.#n&&this.#a(s);this.#t[0]&&this.#i(this.#t[0],s);)this.#c(this.#t.shift());
let a=this.#t[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,s-this.frame.tick);for(let{id:c,kind:l,values:d}of a.objects){let f=this.entities.
get(c);f&&f.kind===this.kinds[l]&&!Vf(f,d)&&(f.upcoming=d)}}}#i(e,n){return this.#r(e,n)||e.epoch!==this.frame.epoch}#r(e,n){return e.tick<=n||e.epoch!==this.#o}#s(e){
e.epoch!==this.#o&&(this.#e=new nn(this.scene.tick_ms)),this.#o=e.epoch,this.#e.arrived(e.tick,this.now()),!(this.#t.push(e)*this.scene.tick_ms<=1e3)&&(this.#t.
shift(),this.#n=!0)}#a(e){for(;this.#t[1]&&this.#r(this.#t[1],e);)this.#t.shift();this.#n=!1;let n=this.#t.shift();this.#c(n&&{...n,events:[],privateEvents:[]})}#c(e){
this.fraction=0,e&&this.apply(e)}},Wf=96;function Vf({kind:o,shared:t},e){return["x","y"].some(n=>{let i=o.slots.get(`${o.placedBy}.${n}`);return i!==void 0&&Math.
abs((e[i.index]??0)-(t[i.index]??0))>Wf*i.steps})}async function rn(o){return(await Qa(Ja(o,"/signin"))).methods??[]}function ys(o,t,e){let n=Ja(o,t);return n.searchParams.set("return",e),Qa(n)}function Ja(o,t){
let e=new URL(o);return e.pathname=e.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(t.replace(/^\//,""),e)}async function Qa(o){let t=await fetch(
o);if(t.ok)return t.json();let e={code:"unavailable",message:`the server answered with status ${t.status}`};throw new lt(await t.json().catch(()=>e))}var bs=-1,an=-2,Xa=2e3,Df=8,Gf=32,sn=class extends Dt{showing;battle;#t;#e;#o=new Map;#n;#i;#r=0;#s=0;#a={own:0,real:0};constructor({url:t,ticket:e,cue:n,WebSocket:i=WebSocket}){
super();let r=new i(t);this.#t=r,r.binaryType="arraybuffer",r.onopen=()=>this.#h({...n,type:"watch",protocol:1,ticket:e}),r.onerror=()=>{},r.onclose=({code:s,reason:a})=>this.#p(
{code:s,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:s})=>{this.#s=0,this.#i=void 0,typeof s=="string"?this.#f(JSON.parse(s)):this.#m(new Uint8Array(
s))},this.#e=setTimeout(()=>this.#c(),Xa)}cue(t){this.showing&&this.#h({...t,type:"cue"})}playback(t){return new Ue(t.view,()=>this.#l())}close(){clearTimeout(this.#e),
this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(1e3)}#c(){if(++this.#s>Df){this.#p({code:1006,reason:"the server does not answer"});return}this.#e=
setTimeout(()=>this.#c(),Xa),this.#s>1&&this.#h({type:"ping",id:0})}#l(){return this.#a.own+(performance.now()-this.#a.real)*(this.showing?.speed??100)/100}#f(t){
switch(t.type){case"showing":this.#d(t);break;case"roster":if(this.#o=new Map(t.seats?.map(e=>[e.seat,e])),!this.battle)break;this.battle.roster=this.#o,this.emit(
"roster",this.battle);break;case"paused":this.emit("paused",t);break;case"ended":this.close(),this.emit("ended",t);break;case"error":this.#i=t,this.showing&&this.
emit("refused",t);break}}#d(t){let{battle:e,epoch:n,team:i,seat:r,cut:s,scene:a=this.battle?.scene}=t;a&&(this.#a={own:this.#l(),real:performance.now()},this.showing=
t,this.#n=new fo(a.schema),(s||!this.battle)&&(this.battle=new ho({id:e,epoch:n,seat:r,team:i,scene:a}),this.battle.roster=this.#o,this.emit("battle",this.battle)),
this.emit("showing",t))}#m(t){if(!this.#n||!Qn(t))return;let e=this.#n.apply(t);typeof e=="object"?(this.#r=0,this.battle?.view.apply(e)):e!=="stale"&&this.#r++%
Gf===0&&this.#h({type:"resync"})}#h(t){this.#t.readyState===this.#t.OPEN&&this.#t.send(JSON.stringify(t))}#p(t){this.close(),this.emit("closed",t)}};function b(o){let t=document.getElementById(o);if(!t)throw new Error(`the page has no #${o}`);return t}function m(o,t,...e){let n=Object.assign(document.createElement(
o),{className:t});return n.append(...e),n}function R(o,t,...e){let n=Object.assign(document.createElement("button"),{className:o,type:"button",onclick:t});return n.
append(...e),n}var Ct=({name:o})=>o?m("bdi","name",o):m("span","faint","Deleted player"),kt=o=>m("span","coins",o.toLocaleString("en"));function Xt(o,t){return o.
style.setProperty("--team",t),o}function S(o,t){o.textContent!==t&&(o.textContent=t)}function et(o,t){o.style.setProperty("--fill",t.toFixed(2))}function Mt(o){
for(let t of document.querySelectorAll("[data-screen]"))t.hidden=t.dataset.screen!==o}function Za(){for(let o of document.querySelectorAll("[data-personal]"))o.
replaceChildren()}var O=o=>o.replaceAll(/[_-]/g," ").replace(/^./u,t=>t.toUpperCase());function Zt(o){let t=Math.max(0,Math.ceil(o));return`${Math.floor(t/60)}:${String(
t%60).padStart(2,"0")}`}var Bt=o=>o.replace(/^./u,t=>t.toUpperCase()).replace(/[^.!?…]$/u,"$&."),Gt=(o,t)=>`${o.toLocaleString("en")} ${t}${o===1?"":"s"}`,tc=o=>`${o<0?"\u2212":"+"}${Math.
abs(o).toLocaleString("en")}`,Uf=new Intl.PluralRules("en",{type:"ordinal"}),Kf={one:"st",two:"nd",few:"rd"},oi=o=>`${o}${Kf[Uf.select(o)]??"th"}`;function Pe(o){
return o<100?Gt(Math.max(1,Math.round(o)),"second"):o<6e3?Gt(Math.round(o/60),"minute"):o<48*3600?Gt(Math.round(o/3600),"hour"):Gt(Math.round(o/86400),"day")}var ni=o=>new Date(
o*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function vs(o,t){let e=t?`The ban ends in ${Pe(t)}.`:"The ban has no\
 end.";return o?`Reason: ${Bt(o)} ${e}`:e}function Ut(o){let t=o instanceof Error?o.message:String(o);return o instanceof lt?o.code==="banned"?`This account is \
banned. ${vs(t,o.retryAfter)}`:Bt(t)+(o.retryAfter?` Wait ${Pe(o.retryAfter)}.`:""):Bt(t)}var Yf={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},Jf=3,Qf=12e3,ec=6e3;function ws(o){
let t=o?.pause,e=o?.reconnecting,n=e?"Reconnecting\u2026":t?Yf[t.reason??""]??"Paused":"";S(b("banner-title"),n),S(b("banner-detail"),e?"":t?.message??""),b("ba\
nner").toggleAttribute("hidden",n==="")}var oc=o=>xs(m("li","panel",m("b","","Announcement"),o),Qf),Rt=o=>xs(m("li","panel",o),ec);function Et(o){o instanceof lt&&
o.code==="closed"||xs(m("li","panel refusal",Ut(o)),ec)}function xs(o,t){let e=b("announcements");e.append(o),e.childElementCount>Jf&&e.firstElementChild?.remove(),
setTimeout(()=>o.remove(),t)}function Lt(o){S(b("toast"),o),b("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function rt(o,t,...e){let i=R(o,async()=>{i.disabled=!0,await t().catch(Et),i.disabled=!1},...e);return i}function jt(o){let t=document.createElement("input");return Object.
assign(t,{className:"entry",...o}),t}function ii(o,t){return m("label","field",m("span","caption",o),jt(t))}function Kt({id:o,label:t,look:e="secondary"},n,...i){
let r=Object.assign(document.createElement("form"),{id:o,className:"form"}),s=Object.assign(document.createElement("button"),{className:e,textContent:t}),a=Object.
assign(m("p","refusal"),{role:"alert"});return r.append(...i,s,a),r.onsubmit=async c=>{c.preventDefault(),s.disabled=!0,S(a,"");try{await n(Object.fromEntries([
...r.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),r.reset()}catch(l){S(a,Ut(l))}s.disabled=!1},r}function po(o,t,e){let n=o.map(i=>{let s=R("",()=>{
for(let a of n)a.ariaPressed=String(a===s);e(i)},i.title);return s.dataset.tab=i.name,s});return(n.find(({dataset:i})=>i.tab===t)??n[0])?.click(),m("div","tabs",
...n)}var pe=b("question");for(let o of["keydown","mousedown","contextmenu"])pe.addEventListener(o,t=>t.stopPropagation());pe.addEventListener("mousedown",({target:o,
clientX:t,clientY:e})=>{let{left:n,right:i,top:r,bottom:s}=pe.getBoundingClientRect(),a=t>=n&&t<=i&&e>=r&&e<=s;o===pe&&!a&&pe.close()});var te=()=>pe.close();function cn(o,...t){
pe.replaceChildren(m("h3","",o),...t),pe.open||pe.showModal()}function Ke(o,t,e,n){let i=()=>{te(),n()},r=[R("secondary",te,"Cancel"),R("secondary danger",i,e)];
cn(o,m("p","",t),m("div","actions",...r))}var go=(o="")=>ii("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:o}),ri=(o,t="password")=>ii(o,{name:t,type:"password",required:!0,
autocomplete:"current-password"}),ln=o=>ii(o,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${uo.leastPassword} character\
s or more`});var si=class{constructor(t){this.name=t}name;#t=new Map;get(t){return this.#t.get(t)??this.#e(e=>e.getItem(t))??void 0}set(t,e){this.#t.set(t,e),this.#e(n=>{n.setItem(
t,e),this.#t.delete(t)})}remove(t){this.#t.delete(t),this.#e(e=>e.removeItem(t))}keys(){return[...new Set([...this.#e(Object.keys)??[],...this.#t.keys()])]}get isDurable(){
return this.#t.size===0&&this.#e(t=>t.length)!==void 0}#e(t){try{return t(window[this.name])}catch{return}}},ee=new si("localStorage"),dn=new si("sessionStorage"),
J=class{constructor(t,e=dn){this.key=t;this.store=e}key;store;get value(){try{return JSON.parse(this.store.get(this.key)??"null")??void 0}catch{return}}set value(t){
t===void 0?this.store.remove(this.key):this.store.set(this.key,JSON.stringify(t))}},nc=new Set;function Te(o){return nc.add(o),new J(o)}function ks(){for(let o of dn.
keys())nc.has(o)||dn.remove(o)}var Ms="guest:",fn=o=>new J(Ms+o,ee),Ye=new J("forgotten-guests",ee),Xf=100,Zf=5e3,ai=Promise.resolve();function Ps(){return ee.keys().filter(o=>o.startsWith(Ms)).
flatMap(o=>fn(o.slice(Ms.length)).value??[]).filter(({name:o,refresh_token:t})=>typeof o=="string"&&typeof t=="string").sort((o,t)=>o.name.localeCompare(t.name)||
o.id.localeCompare(t.id))}var mn=o=>fn(o).value;function Ts(o){let t=mn(o.id)?.refresh_token!==o.refresh_token;fn(o.id).value=o,Ye.value?.includes(o.id)&&(Ye.value=
Ye.value.filter(e=>e!==o.id)),t&&yo()}function Ss(o){mn(o)&&(fn(o).value=void 0,Ye.value=[...Ye.value??[],o].slice(-Xf),yo())}async function ic(o){return ee.isDurable?
!0:(await ai,(await rc([]).catch(()=>[])).some(t=>t.id===o))}function yo(){return ai=ai.then(async()=>{let o=Ps().map(t=>t.refresh_token);for(let t of await rc(
o).catch(()=>[]))mn(t.id)||Ye.value?.includes(t.id)||(fn(t.id).value={...t,token:"",guest:!0})}),ai}async function rc(o){if(window.origin==="null")return[];let t=window.
parent!==window;return(await(await fetch("signin/guests/sync",{method:"POST",headers:{"Content-Type":"application/json"},body:JSON.stringify({refresh_tokens:o,forgotten:Ye.
value,secure:location.protocol==="https:"||t&&isSecureContext,framed:t}),keepalive:!0,signal:AbortSignal.timeout(Zf)})).json()).guests??[]}var ge=new J("player",ee),bo=new J("player"),ci=o=>new J(`open:${o}`,ee),li=tn(),hn;function vo(){let t=[...[ge.value,bo.value].flatMap(e=>e?.guest===!1?e:[]),...Ps()];
return t.filter((e,n)=>t.findIndex(({id:i})=>i===e.id)===n)}var di=o=>vo().find(t=>t.id===o),sc=()=>di(bo.value?.id),fi=({id:o})=>(ci(o).value??li)!==li;function ac({
welcome:o,profile:t,tokens:e}){if(!o||!e)return;let{id:n,name:i}=t??o.player,r={id:n,name:i,...e,guest:t?.guest??cc(e.refresh_token)};hn=n,ci(n).value=li,bo.value=
r,r.guest?(Ts(r),ge.value?.id===n&&(ge.value=void 0)):((ge.value?.id??n)===n&&(ge.value=r),Ss(n))}function Os(){hn&&ci(hn).value===li&&(ci(hn).value=void 0),hn=
void 0}function mi(o){(o===void 0||(bo.value?.id??o)!==o)&&ks()}function hi(o){Ss(o),ge.value?.id===o&&(ge.value=void 0),bo.value?.id===o&&ks()}function cc(o){try{
let t=o.split(".")[1]??"";return JSON.parse(atob(t.replaceAll("-","+").replaceAll("_","/"))).exp===void 0}catch{return!0}}function lc(o){let t=o.value;if(!t?.id||
t.guest!==void 0)return;let e={...t,guest:cc(t.refresh_token)};e.guest&&!mn(e.id)&&Ts(e),ee.isDurable&&(o.value=e.guest&&o===ge?void 0:e)}lc(ge);lc(bo);addEventListener(
"pagehide",Os);var Cs=new J("visit");async function ui({name:o,start:t=""},e){let{url:n,verifier:i}=await ys(location.href,t,location.origin+location.pathname);Cs.value={method:o,
verifier:i,purpose:e},location.assign(n)}function dc(){let{code:o,state:t,error:e}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));if(o===void 0&&
e===void 0)return;history.replaceState(null,"",location.pathname);let n=Cs.value;if(Cs.value=void 0,!n)return;let{method:i,verifier:r,purpose:s}=n,a=new Error(`\
the provider did not sign you in (${e||"no reason given"})`);return{purpose:s,login:o?Promise.resolve({method:i,code:o,state:t,verifier:r}):Promise.reject(a)}}async function pi(o){let t=b("ways-in");t.replaceChildren(),Mt("title");try{let[e]=await Promise.all([rn(location.href),yo()]);t.replaceChildren(...tm(o,e)),t.querySelector(
"input")?.focus({preventScroll:!0})}catch(e){let n=R("secondary",()=>pi(o),"Try again");t.replaceChildren(m("p","refusal",`The server cannot be reached. ${Ut(e)}`),
n)}}function tm(o,t){let e=s=>t.some(a=>a.name===s),n=[],i=vo();e("guest")&&n.push(om(o,i.length>0?"Play as another guest":"Play as a guest")),e("password")&&n.
push(nm(o));for(let s of t.filter(({start:a})=>a))n.push(rt("secondary provider",()=>ui(s,"sign_in"),`Continue with ${s.title}`));n.length===0&&n.push(m("p","",
"This server lets players in only through its own launcher."));let r=i.map(s=>em(o,s));return r.length>0&&n.unshift(Object.assign(m("ul","panel",...r),{id:"kept"})),
o.notice&&n.unshift(m("p","panel note",o.notice)),n}function em(o,t){let e=fi(t),n=e?"is open in another window":t.guest?"is a guest here":"is signed in here",i=R(
"small bright resume",()=>o.resume(t.id),e?"Play here instead":"Continue"),r=()=>{hi(t.id),pi({...o,notice:void 0})},s=t.guest?R("small forget",()=>Es(t.name,r),
"Forget"):R("small forget",r,"Sign out");s.hidden=e;let a=m("li","",m("span","",Ct(t),` ${n}.`),i,s);return a.dataset.player=t.id,a}function Es(o,t){Ke(`Give up\
 ${o}?`,"A guest cannot sign in again. Everything that this one owns will be lost.","Give up",t)}function om({signIn:o},t){let e=jt({id:"name",name:"name",ariaLabel:"\
Your name",placeholder:"Your name",spellcheck:!1});return Kt({id:"guest",label:t,look:"primary"},({name:n})=>o({name:n}),e)}function nm({signIn:o}){let t=r=>({name:s,
password:a})=>o({login:{method:"password",name:s,password:a,register:r}}),e={"Sign in":Kt({id:"sign-in",label:"Sign in"},t(!1),go(),ri("Password")),"New account":Kt(
{id:"register",label:"Register"},t(!0),go(),ln("Password"))},n=m("div",""),i=Object.entries(e).map(([r,s])=>({name:s.id,title:r,form:s}));return m("section","pa\
nel box",po(i,"sign-in",({form:r})=>n.replaceChildren(r)),n)}var As=new J("game",ee),gi=new URLSearchParams(location.search).get("game")??As.value,fc=()=>gi,mc=o=>o.find(({name:t})=>t===gi)??o[0];function yi(o,t){gi=As.value=
o;let e=new URL(location.href);t.length>1?e.searchParams.set("game",o):e.searchParams.delete("game"),history.replaceState(null,"",e)}As.value=gi;function wo(o,t,...e){let n=Object.entries(o).filter(([i])=>t.some(r=>r[i])).map(([i,r])=>{let s=m("div","bar");return et(s,r/Math.max(1,...t.map(a=>a[i]??0))),
m("div","",m("span","caption",i),s)});return m("div","facts",...n,m("p","",...e))}var C={x:0,y:0},M=Math.PI*2,st=o=>o/360*M,T=(o,t=0,e=1)=>Math.max(t,Math.min(e,o)),Z=(o,t,e)=>o+(t-o)*e,z=(o,t)=>Math.hypot(t.x-o.x,t.y-o.y),mt=(o,t)=>Math.atan2(
t.y-o.y,t.x-o.x),H=(o,t)=>Z(o,t,Math.random()),Se=(o,t)=>Math.atan2(Math.sin(t-o),Math.cos(t-o)),St=(o,t)=>1-Math.exp(-o*t);function Tt(o,t,e){let n=T((e-o)/(t-
o));return n*n*(3-2*n)}function A(o,t,e,n=0){let[i,r]=[Math.cos(t),Math.sin(t)];return{x:o.x+e*i-n*r,y:o.y+e*r+n*i}}function Pt(o,t){let e=Math.imul(o,668265261)^
Math.imul(t+40503,374761393);return e=Math.imul(e^e>>>15,2246822507),e=Math.imul(e^e>>>13,3266489909),(e>>>8)/2**24}function ot(o,t){let e=Pt(o,t)*16777216;return()=>Pt(
e++,t)}function dt(o,t){let e=Math.floor(o),n=Math.floor(t),i=Tt(0,1,o-e),r=Z(Pt(e,n),Pt(e+1,n),i),s=Z(Pt(e,n+1),Pt(e+1,n+1),i);return Z(r,s,Tt(0,1,t-n))}var im='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function At(o,t){let e=o.getContext("2d",t);if(!e)throw new Error("this browser has no 2D canvas");
return e}function nt(o,t=o,e){return At(Object.assign(document.createElement("canvas"),{width:o,height:t}),e)}function Oe(o,t,e){let n=(r,s)=>Number.parseInt(r.
slice(s,s+2),16);return`#${[1,3,5].map(r=>Math.round(n(o,r)*(1-e)+n(t,r)*e)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var g=(o,t)=>Oe(o,t>0?"#fff8e0":"\
#0a1018",Math.abs(t));function v(o,t,e,n,i){o.beginPath(),o.arc(t,e,n,0,M),o.fillStyle=i,o.fill()}function D(o,t,e,n,i,r=1){o.beginPath(),o.arc(t.x,t.y,e,-M/4,(r-
.25)*M),w(o,n,i)}function y(o,t,e,n,i,r,s=0){o.beginPath(),o.roundRect(t-n/2,e-i/2,n,i,s),o.fillStyle=r,o.fill()}function K(o,t,e){o.beginPath();for(let{x:n,y:i}of t)
o.lineTo(n,i);o.closePath(),o.fillStyle=e,o.fill()}var bi=[[1,0],[-.7,.75],[-.3,0]];function vt(o,t,e){let n=e.map(([i,r])=>({x:i*o,y:r*t}));return[...n,...n.map(
({x:i,y:r})=>({x:i,y:-r})).reverse()]}function F(o,t,e,n,i){o.beginPath(),o.moveTo(t.x,t.y),o.lineTo(e.x,e.y),w(o,n,i)}function w(o,t,e){o.strokeStyle=t,o.lineWidth=
e,o.stroke()}function B(o,t,e,n){o.save(),o.translate(t.x,t.y),o.rotate(e),n(),o.restore()}function at(o,t,e){o.setLineDash(t),e(),o.setLineDash([])}function N(o,t,e){
let n=o.globalAlpha;o.globalAlpha=n*T(t),e(),o.globalAlpha=n}function ht(o,t,{x:e,y:n},i,r){o.font=`700 9.5px ${im}`,o.textAlign="center",o.lineJoin="round",o.strokeStyle=
"#0b1018c0",o.lineWidth=2.2,o.strokeText(t,e,n,r),o.fillStyle=i,o.fillText(t,e,n,r)}var X="#15101a",un="#08060c60",pn=o=>w(o,X,.9);function Y(o,t,e,n,i,r){o.beginPath(),o.ellipse(t,e,n,i,0,0,M),o.fillStyle=r,o.fill()}function L(o,t,e,n,i,r){Y(o,
t,e,n,i,r),pn(o)}function W(o,t,e,n,i,r,s=.8){y(o,t,e,n,i,r,s),pn(o)}function it(o,t,...e){K(o,e.map(([n,i])=>({x:n,y:i})),t),pn(o)}var hc=new Map;function uc(o){
let t=hc.get(o)??new Path2D(o);return hc.set(o,t),t}function G(o,t,e){o.fillStyle=t,o.fill(uc(e))}function $(o,t,e,n){o.strokeStyle=t,o.lineWidth=e,o.stroke(uc(
n))}function k(o,t,e){G(o,t,e),$(o,X,.9,e)}function ct(o,t,e,n){$(o,X,e+1.8,n),$(o,t,e,n)}function gn(o,t,e=1){let i=nt(160,160*e);return i.setTransform(160/2/o,
0,0,160/2/o,160/2,160*e/2),i.lineJoin="round",t(i),i.canvas}var wt="#4fa8f5",pc=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],Nt=o=>o.seat>=0,ut=o=>o.team<0,oe=({teams:o,seats:t})=>o===t&&o>2,gc=o=>Math.max(0,o.team);function pt(o,t){return t===gc(o)?wt:pc[(t<o.team?t:t-1)%pc.
length]??"#c9ccd1"}function ne(o,t){return t>=o.scene.teams?"Attackers":oe(o.scene)?gt(o,t):t===o.team?"Allies":o.scene.teams===2&&!ut(o)?"Enemies":`Team ${t+1}`}
function Je(o){return Array.from({length:o.scene.teams},(t,e)=>(gc(o)+e)%o.scene.teams)}var yc=new Map,bc=(o,t)=>yc.set(o,t),xo=(o,t)=>pt(o,o.teamOf(t)),gt=(o,t)=>o.
roster.get(t)?.name??yc.get(o.scene.game)?.[t]??`Bot ${t+1}`;function _t(o){let t=st(o.get("body.heading"));return{x:o.get("body.x"),y:o.get("body.y"),heading:t,traits:o.kind.traits}}function ko({x:o,y:t,heading:e,kind:n}){
return{x:o,y:t,heading:st(e),traits:n.traits}}function E(o){let t=o?.circles?.map(({x:e=0,y:n=0,radius:i})=>Math.hypot(e,n)+i)??[];return Math.max(4,Math.hypot(
o?.length??0,o?.width??0)/2,...t)*Mo(o)}var Mo=o=>o?.scale??1,ae=o=>(o?.height??0)*Mo(o),Ht=o=>!!(o?.length&&o.width),Qe=o=>o.flight?.altitude??0;function Xe(o,t){
return t.heightAt(o.x,o.y)+Qe(o.traits)+ae(o.traits.body)}function U(o){let[t,e]=[E(o)*1.6,Mo(o)];return{length:(o?.length??0)*e||t,width:(o?.width??0)*e||t}}function Ze(o){
let t=Mo(o);return o?.circles?.length?o.circles.map(({x:e=0,y:n=0,radius:i})=>({x:e*t,y:n*t,radius:i*t})):[{x:0,y:0,radius:E(o)*.8}]}function Ce(o,t){let{body:e}=o.
traits,{x:n,y:i}=A({x:0,y:0},-o.heading,t.x-o.x,t.y-o.y);if(!Ht(e))return Ze(e).some(a=>Math.hypot(n-a.x,i-a.y)<=a.radius);let{length:r,width:s}=U(e);return Math.
abs(n)<=r/2&&Math.abs(i)<=s/2}function vc(o,t){let e=E(o.traits.body);if(z(o,t)>e+E(t.traits.body))return!1;for(let n=o.y-e;n<=o.y+e;n+=2)for(let i=o.x-e;i<=o.x+
e;i+=2)if(Ce(t,{x:i,y:n})&&Ce(o,{x:i,y:n}))return!0;return!1}function qt(o){let t=o.kind.traits.health?.points;return t?T(o.get("health.points",t)/t):1}var xt=o=>o?.traits??{},ye=o=>o.look?.shape??"";var Yt=.72,Po=class{constructor(t,e){this.map=t;this.#t={x:t.width/2,y:t.height/2};let n=Math.round(Math.atan2(this.#t.y-e.y,this.#t.x-e.x)/(M/4));this.#e=n*M/4;
let i=this.toStage(C);this.half={x:Math.abs(i.x),y:Math.abs(i.y)}}map;half;#t;#e;toStage(t){let{x:e,y:n}=A(C,-this.#e,t.x-this.#t.x,t.y-this.#t.y);return{x:e,y:n*
Yt}}toMap({x:t,y:e}){return A(this.#t,this.#e,t,e/Yt)}rightward(t){return Math.cos(t-this.#e)}flat(t,e){t.save(),t.scale(1,Yt),t.rotate(-this.#e),t.translate(-this.#t.
x,-this.#t.y),e(),t.restore()}};var ce=o=>({team:o,stride:0,blow:0,seconds:.2}),be="#cfd8e3",To="#4a5160",ve="#9a6636",zt="#5d3d27",$t="#ffc857",ft="#10081830",Ee="#ffffff50",V=(o,t,e,n,i)=>B(
o,{x:t,y:e},n,i);function yt(o,t,e,n,i,r){o.save(),o.transform(n,0,0,i,t,e),r(),o.restore()}var le=(o,t,e,n,i)=>Y(o,t,e,n,n*Yt,i);var rm={radius:8,top:25,sky:"#6f8f3a",paint(o,{team:t,blow:e,seconds:n}){let i=Math.sin(n*55)*.35;for(let r of[.25,-.5])V(o,1,-11,r+i,()=>L(o,0,-7,3.2,7,"#e8f8f\
fc0"));$(o,X,.9,"M0-5l-1 5M3-5l1 5M8-13q1-5 5-5"),V(o,-1,-8,-.45-e*1.2,()=>{k(o,"#fff","M-12-1.5l-5 1.5l5 1.5z"),L(o,-6.5,0,7,4.8,t),$(o,"#ffd23a",1.7,"M-5-4q-1\
.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4")}),L(o,1.5,-8.5,4.4,4.2,t),L(o,7.5,-10,3.8,3.8,"#ffd23a"),Y(o,8.8,-10.5,1.6,2.1,X)}},sm={radius:16,top:44,sky:"#7a58b0",paint(o,{
team:t,blow:e,seconds:n}){let i="#58b868",r=(s,a)=>yt(o,s,-18,1,.65+Math.cos(n*9-1.8)*.4,()=>{k(o,a,"M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q4 0 5 6z"),$(o,ft,1,
"M0-26l-16 17M0-26l-8 20")});r(8,g(t,-.3)),k(o,i,"M-8-17q-10 8-20 0q4 15 22 12z"),k(o,t,"M-25-14l-7 1l1-9l7 4z"),ct(o,i,3.5,"M-4-7l-2 6h3M6-7l1 5h3"),L(o,0,-12,
13,9,i),G(o,"#f4e3a0","M-6-4.5q13-1 18-10q1 11-18 10z"),V(o,13+e*3,-22,e*.3,()=>{k(o,"#fff3d0","M-4-4l-6-8l10 5zM0-6l-2-8l7 7z"),k(o,i,"M-6 0q0-8 8-7q4 0 6 3q8 \
0 8 5q0 5-8 5q-14 4-14-6z"),L(o,4,-2,2.2,2.4,"#ffe24a"),v(o,4.6,-2,1,X),$(o,X,.9,"M6 3h9M13-1h.5"),e>.3&&G(o,"#ffb338","M14 3l12-4l-3 4l4 5z")}),r(0,t)}},am={radius:15,
top:36,sky:"#8a7a62",paint(o,{team:t,stride:e,blow:n}){for(let[i,r]of[-12,-7,6,11].entries())V(o,r,-11,(i%2?.7:-.7)*e,()=>ct(o,"#4a3c38",3,"M0 0v9.5"));V(o,n*7,
-Math.abs(e)*2,n*.12,()=>{k(o,"#f4eee0","M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 1-6-3z"),k(o,t,"M-11-29q8-4 15-1v16\
q-7 3-15 0z"),$(o,$t,1.3,"M-10-16q7 2 13 0"),k(o,"#5a4a44","M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z"),ct(o,"#e0b860",4,"M19-29q-6-7-12-1q-4 7 3 10q5 0 4-5"),v(
o,21.5,-22,1.5,"#ffe24a")})}},cm={radius:23,top:68,sky:"#4a5a78",paint(o,{team:t,stride:e,blow:n}){let[i,r,s]=["#9a9ca6","#747784",g(t,.25)],a=(c,l,d)=>V(o,c,-50,
l,()=>{k(o,r,"M-5 4h10l1 16h-12z"),k(o,d,"M-10-4l7-7l11 3l3 11l-9 6l-11-3z"),k(o,d,"M-8 18l14-2l6 13l-3 12h-16l-4-11z"),$(o,s,2,"M-5 26l5 4l6-5")});a(19,-.15+e*
.2-n*1.3,r);for(let c of[-1,1])V(o,c*9,-18,c*e*.25,()=>k(o,r,"M-7 0h13l1 10l4 8h-19z"));V(o,n*3,-Math.abs(e)*1.5,n*.06,()=>{k(o,i,"M-22-52l12-13l20 1l12 14l-4 2\
2l-7 14h-22l-8-16z"),G(o,Ee,"M-22-52l12-13l20 1l-18 5z"),G(o,"#6aa84f","M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z"),$(o,ft,1.4,"M-12-22l7-6l-3-8M17-32l-6 3l-1 7"),k(o,s,
"M4-42l7 8l-7 9l-7-9z"),k(o,"#b2b4bc","M1-60l14-2l5 7l-2 10h-15l-4-7z"),$(o,s,2.4,"M6-54l3 1M14-53l3-1")}),a(-19,.1-e*.2,i)}},qs={wasp:rm,drake:sm,ram:am,golem:cm};var vi="#f2c094";function Ae(o,{team:t,stride:e,blow:n},i){let{skin:r=vi,coat:s=t,boots:a=zt,arm:c}=i;for(let l of[-1,1])V(o,l*2.6,-10,l*e*.6,()=>k(o,a,"M-2.2 0\
h4.4v6.5q3 .6 3 3.5h-7.4z"));V(o,n*2,-Math.abs(e)*1.2,n*.08,()=>{i.behind?.(),k(o,s,"M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z"),G(o,ft,"M-5.5-23h3q-2 8-\
1.5 16l-4-1q0-8 2.5-15z"),$(o,zt,2,"M-6.5-12.5q6.5 1.5 13 0"),i.front?.(),V(o,1,-29,0,()=>{L(o,0,0,7.4,7,r);for(let l of[1.6,5])Y(o,l,.4,.9,1.4,X);i.head()}),V(
o,3,-19,c[0]+(c[1]-c[0])*n,()=>{ct(o,s,3.4,"M0 0h6"),V(o,7.5,0,0,i.hand),L(o,7.5,0,2.3,2.3,r)})})}var lm={radius:11.5,top:44,sky:"#5f7fb8",paint:(o,t)=>Ae(o,t,{
boots:"#8b96a8",arm:[.3,1.5],front(){k(o,be,"M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z"),G(o,t.team,"M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z"),$(o,$t,1.6,"M-5\
.5-19v9.5M-9-16h7")},head(){k(o,t.team,"M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z"),k(o,be,"M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z"),G(o,ft,"M-8 6v-7q0-7 6-8q-4 5-2 \
16z"),$(o,X,1.8,"M0-.5h8M4.5-.5v5")},hand(){k(o,"#f1f5fa","M-1.8-3v-17l1.8-4l1.8 4v17z"),ct(o,$t,1.5,"M-4-3h8M0-3v6")}})},dm={radius:10.5,top:40,sky:"#4f9a6a",paint:(o,t)=>Ae(
o,t,{arm:[.05,-.2],behind(){$(o,"#fff",1.6,"M-10-25l-3-5M-8-26l-1.5-5"),ct(o,ve,4,"M-9-24l3 12")},head(){k(o,"#e8873a","M-2-5q6-2 9 2q-5 0-9 2z"),k(o,g(t.team,-.15),
"M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z")},hand(){$(o,"#f4f1e8",.6,t.blow>.2?"M-3-13v26":"M-3-13l-6 13l6 13"),ct(o,"#c98f4a",1.6,"M-3-13q9 13 0 26"),
t.blow<=.2&&$(o,"#fff",1,"M-9 0h17l-2.5-1.5v3l2.5-1.5")}})},fm={radius:10,top:42,sky:"#b0527a",paint:(o,t)=>Ae(o,t,{skin:"#a878e0",boots:"#7a4fb0",arm:[.5,1.4],
behind(){ct(o,"#a878e0",1.4,"M-6-10q-10 1-9-9"),k(o,"#a878e0","M-18-18l3-6l3 6z")},head(){k(o,"#fff3d0","M-5-5q-4-4-2-9q1 5 6 7zM2-7q4-2 4-7q3 5 0 9z"),k(o,"#a8\
78e0","M-5-2l-9-2l8 7z"),G(o,"#ffe24a","M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z"),k(o,"#fff","M0 3.3h6q-3 3.5-6 0z")},hand:()=>k(o,be,"M-1.5-2q-2-7 3-1\
2q1 7 .5 12z")})};function zs(o,t,e,n){V(o,t,e,0,()=>{$(o,"#e8d5a8",1.2,"M1-5q1-4 4-4"),L(o,0,0,5.5,5.5,"#2b2f3a"),v(o,-1.8,-1.8,1.6,Ee),v(o,5,-9,2+Math.sin(n*40)*
.7,"#ffb338")})}var mm={radius:10.5,top:40,sky:"#c08a3e",paint:(o,t)=>Ae(o,t,{arm:[.1,-1.2],behind(){L(o,-10,-23,3.8,3.8,"#2b2f3a"),k(o,"#b99a62","M-15-22h10v12\
q-5 2-10 0z")},head(){k(o,zt,"M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");for(let e of[1.4,6])L(o,e,-.5,2.7,2.7,"#aef0ff");k(o,"#e8e4da","M3.5 3q-4-1-6 3q4 1 6-1q2 \
2 5 0q-1-3-5-2z")},hand:()=>t.blow<.2&&zs(o,4,-5,t.seconds)})},hm={radius:11,top:45,sky:"#3f8f9a",paint:(o,t)=>Ae(o,t,{coat:"#3b4658",arm:[0,-.3],behind:()=>k(o,
t.team,"M0-24h-6q-6 8-10 19q7 2 14-2z"),front:()=>$(o,t.team,3,"M-4-22l9 9"),head(){k(o,zt,"M-7-3q-3 7-1 11q5-2 5-10z"),k(o,"#fff","M-3-8q-4-9-12-8q2 7 12 8z"),
k(o,t.team,"M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z")},hand(){ct(o,To,1.8,"M-2-2.5h21"),k(o,ve,"M-13 2l1-5h21v2.5h-13z"),t.blow>.6&&G(o,"#fff3b0","M20-2.\
5l5-5v3.5l8 1.5l-8 1.5v3.5z")}})},um={radius:9.5,top:40,sky:"#a9a040",paint:(o,t)=>Ae(o,t,{arm:[.4,1.5],head:()=>k(o,"#eccb6a","M-12-2l12-10l12 10q-12 2-24 0z"),
hand(){ct(o,ve,1.2,"M0 9v-24"),ct(o,be,.9,"M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8")}})},pm={radius:10.5,top:44,sky:"#b8583a",paint:(o,t)=>Ae(o,t,{arm:[.2,-.6],behind:()=>V(
o,-11,-24,.25,()=>{$(o,"#e8d5a8",1.2,"M0-11q0-5-5-6"),v(o,-5,-17,2.4+Math.sin(t.seconds*40)*.8,"#ffb338"),k(o,ve,"M-7-11h14q4 11 0 22h-14q-4-11 0-22z"),$(o,To,1.8,
"M-8-6h16M-8 6h16"),$(o,"#fff",1.3,"M-5-2.5l5 5m0-5l-5 5")}),head(){k(o,"#2b2f3a","M-7.5-1.5q0-7 7.5-7t7.5 7z"),k(o,t.team,"M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z")},
hand(){ct(o,ve,1.4,"M0 2v-9"),k(o,"#ffb338","M0-7q-5-3 0-9q5 6 0 9z")}})},gm={radius:11,top:42,sky:"#4aa892",paint:(o,t)=>Ae(o,t,{coat:"#f7f4ea",arm:[.1,.7],front(){
k(o,"#f7f4ea","M-7.5-12h15l2.5 10q-10 3-20 0z"),k(o,t.team,"M-3-22h6l1.5 21h-9z")},head(){k(o,t.team,"M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z"),k(o,"#ff\
f","M-4-5l-1-7h12l-1 8z"),$(o,"#2fae5a",1.5,"M1-10.5v4.5M-1.2-8.3h4.4")},hand(){ct(o,$t,1.4,"M0 17v-32"),v(o,0,-18,6.5+Math.sin(t.seconds*5),"#8dffa650"),L(o,0,
-18,3.6,3.6,"#8dffa6")}})},ym={radius:19,top:64,sky:"#c9793f",paint(o,{team:t,stride:e,blow:n}){let i=(r,s)=>V(o,r,-42,s,()=>{ct(o,vi,8,"M0 0v17"),W(o,0,15,11,4,
zt),L(o,0,23,7,6.5,vi)});i(13,-.2+e*.3-n*1.5);for(let r of[-1,1])V(o,r*7,-16,r*e*.35,()=>k(o,zt,"M-5 0h10v10q5 1 5 6h-15z"));yt(o,n*3,-Math.abs(e)*1.5,1,1,()=>{
k(o,t,"M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z"),G(o,ft,"M-15-46l6-3q-5 18-1 38l-6-2q-4-17 1-33z"),$(o,zt,4,"M-15-20q16 4 31 0"),W(o,5,-18.5,7,6,$t),
L(o,5,-53,9.5,10,vi),k(o,"#d9692a","M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-11-17z"),L(o,11,-52,2.8,2.4,"#e8a47c");for(let r of[6,12])v(o,r,-56,1,X);$(o,"#d9692\
a",1.8,"M3-59l5 1M11-58l4-1")}),i(-12,.15-e*.3)}},yn={knight:lm,archer:dm,imp:fm,bomber:mm,ranger:hm,peasant:um,sapper:pm,medic:gm,giant:ym};var[to,wc]=["#cbc4b4","#8f8878"];function xc(o,t,e,{team:n,seconds:i}){V(o,t,e,0,()=>{ct(o,zt,1.2,"M0 0v-30"),o.transform(1,Math.sin(i*4)*.14,0,1,0,0),k(o,n,"M1\
-30q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z")})}var bm={radius:26,top:80,sky:"#5f7fb8",paint(o,t){k(o,to,"M-21-40h42l5 42q-4 15-26 15t-26-15z"),$(o,wc,.8,"M-23-\
19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15"),G(o,ft,"M21-40l5 42q-3 11-15 14q4-26 0-56z"),k(o,t.team,"M-8-30h16v24l-8 7l-8-7z"),G(
o,$t,"M0-21l4 6l-4 6l-4-6z"),k(o,to,"M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z"),L(o,0,-44,25,9,"#7d7668"),yt(o,0,-40,.95,.95,()=>yn.archer.paint(o,t)),k(o,to,
"M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z"),G(o,ft,"M19-45l8-4v14q-6 4-14 6v-8l6-2z")}},vm={radius:42,top:84,sky:"#5f7fb8",paint(o,t){xc(
o,-34,-40,t),k(o,to,"M-38-32h76l5 35q-6 25-43 25t-43-25z"),$(o,wc,.8,"M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14"),G(
o,ft,"M38-32l5 35q-4 16-22 22q5-30 2-57z"),k(o,zt,"M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z"),$(o,To,1.4,"M-10 9h20M-10 20h20M0 0v27");for(let e of[-27,27])V(
o,e,-17,0,()=>k(o,t.team,"M-5 0h10v20l-5 5l-5-5z"));L(o,0,-33,41,19,to),Y(o,0,-33,34,14,"#7d7668"),V(o,14-t.blow*7,-43,-.12,()=>{k(o,To,"M0-7l27 1.5v11l-27 1.5z"),
W(o,28,0,5,15,"#2b2f3a",2),$(o,Ee,1.4,"M8-4l16 1")}),k(o,t.team,"M-25-32q0-30 24-30t24 30q-24 14-48 0z"),G(o,ft,"M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z"),$(o,Ee,
2.5,"M-18-40q2-12 10-16"),k(o,$t,"M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z"),k(o,to,"M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-6v14q-4\
2 30-84 0z")}},wm={radius:18,top:38,sky:"#7f8f5a",paint(o,{team:t,blow:e}){k(o,ve,"M-19-4l19-8l19 8v6l-19 9l-19-9z"),k(o,t,"M-19-4l19 9l19-9v6l-19 9l-19-9z"),ct(
o,zt,3.5,"M-8-3l8-16l8 16"),V(o,-e*4,-21,-.2,()=>{$(o,"#f4f1e8",.9,e>.2?"M4-16v32":"M4-16l-19 16l19 16"),W(o,-1,1,36,5,ve),ct(o,g(t,-.15),3,"M4-16q18 16 0 32"),
!(e>.2)&&(ct(o,"#e8d5a8",1.4,"M-15-2h34"),k(o,be,"M18-5.5l9 3.5l-9 3.5z"))})}},xm={radius:20,top:54,sky:"#5a8f4a",paint(o,t){yt(o,0,-36,.6,.6,()=>xc(o,0,0,t)),L(
o,0,1,22,11,t.team);for(let[e,n]of[20,19.5,17,13,7.5].entries())L(o,0,-5-e*8,n,9.5-e,e%2?"#e0a030":"#f2c04e");G(o,ft,"M6-40q15 14 14 36q-3 5-9 7q4-24-5-43z"),L(
o,3,-6,5,5.5,"#3a2410");for(let e of[0,2,4]){let n=t.seconds*3+e;L(o,Math.cos(n)*22,-26+Math.sin(n*1.7)*12,2,1.4,"#ffd23a"),v(o,Math.cos(n)*22,-26+Math.sin(n*1.7)*
12,.7,X)}}},km={radius:20,top:28,sky:"#7f8f5a",paint(o){k(o,"#9a9ca0","M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z"),G(o,Ee,"M-18-14l12-11l15 2l-4 9l-13 4z"),
G(o,ft,"M9-23l10 12l2 14l-11 9l-5-26z"),G(o,"#6aa84f","M-20 2l7-3l6 5l5 7h-7z")}},Mm={radius:26,top:20,sky:"#7f8f5a",paint(o){Y(o,0,2,30,19,"#2a201860"),k(o,"#a\
39c8c","M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z"),L(o,0,-3,15,6,"#4f493f"),k(o,to,"M-27 10l7-4l5 6l-7 4zM8 13l9-3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 \
4l6-1l2 5l-6 2z")}},Bs={tower:bm,bunker:vm,ballista:wm,hive:xm,boulder:km,rubble:Mm};var bn=64,kc=new Map;function Mc(o,t,e,n,i){let r=kc.get(t);if(!r){let s=nt(bn*2);s.setTransform(bn,0,0,bn,bn,bn),i(s),r=s.canvas,kc.set(t,r)}o.imageSmoothingEnabled=
!1,o.drawImage(r,e.x-n,e.y-n,n*2,n*2),o.imageSmoothingEnabled=!0}function Pc(o,{x:t,y:e},n,i){let r=o.createRadialGradient(t-n*.1,e-n*.12,0,t,e,n);for(let[s,a]of i)
r.addColorStop(s,a);v(o,t,e,n,r)}function Q(o,t,e,n){Mc(o,`glow ${n}`,t,e,i=>Pc(i,C,1,[[0,n],[.45,`${n}a0`],[1,`${n}00`]]))}function Tc(o,t,e,n,i){Mc(o,`billow ${n}\
 ${i}`,t,e,r=>{let s=ot(i,7),a=g(n,-.18);for(let c=14,l=0;l<c;l++){let d=A(C,l*M*.382+s(),.66*Math.sqrt(1-l/c));Pc(r,d,.22+s()*.12+l*.012,[[0,g(n,.16)],[.7,`${n}\
d8`],[1,`${a}00`]])}})}var Pm={radius:14,top:48,sky:"#7a2f3a",paint:(o,{seconds:t})=>V(o,7,-13,.85,()=>{Q(o,C,24,"#ff7a22"),o.scale(1+Math.sin(t*30)*.06,1),k(o,"#f0561c","M0-13a13 13 \
0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z"),G(o,"#ffb338","M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z"),v(o,2,0,5.5,"#fff3c0")})},Tm={radius:14,
top:44,sky:"#2f5a9a",paint:(o,{seconds:t})=>V(o,0,-22,t*2,()=>{Q(o,C,24,"#5cc8ff");for(let e=0;e<6;e++)o.rotate(M/6),$(o,"#f0fcff",2.2,"M0 0h20M16-5l-5 5l5 5");
k(o,"#bff0ff","M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z")})},Rs={fireball:Pm,frost:Tm};function Sc(o,t,e,n){t==="arrow"?($(o,"#5d3d27",1.6,"M-10 0h16"),G(o,"#fff","M-12-2\
.5l5 2.5l-5 2.5z"),k(o,be,"M5-2l5 2l-5 2z")):t==="ball"?L(o,0,0,5,5,"#2b2f3a"):t==="bomb"?V(o,0,0,n*12,()=>zs(o,0,0,n)):t==="flame"?(Q(o,C,11,e),v(o,1,0,3.5,"#f\
ffbe8")):$(o,e,2.2,"M-9 0h12")}var Sm={...yn,...qs,...Bs,...Rs};function So(o){let t=o.spell?Rs.fireball:o.body?.altitude?qs.wasp:o.marches?yn.peasant:Bs.tower;return Sm[ye(o)]??t}var Oc=o=>o.
body?E(o.body)/So(o).radius:1,Ls=o=>So(o).top*Oc(o)+(o.body?.altitude??0);function we(o,t,{x:e,y:n},i,r){let[s,a]=[Oc(t),t.body?.altitude??0],c=a&&a+Math.sin(r.
seconds*4)*2;yt(o,e,n-c,s*i,s,()=>So(t).paint(o,r))}var Om="#d45cf0",[wi,xi,Oo]=[60,74,4],Cm=["#c08a55","#d5dde8",$t],Cc=[[[0,0]],[[-11,-6],[7,2]],[[-14,-9],[14,-7],[0,3]]];function ki(o){let{title:t="",cost:e=0,
count:n=1,level:i=1}=o.card??{},r=nt(wi*Oo,xi*Oo);r.setTransform(Oo,0,0,Oo,wi*Oo/2,xi*Oo/2),r.lineJoin=r.lineCap="round",y(r,0,0,wi-2,xi-2,Cm[i-1]??$t,6),w(r,X,
1),r.save(),y(r,0,0,wi-7,xi-7,So(o).sky,4),w(r,X,1.4),r.clip(),Em(r,o,n),r.restore(),yt(r,-20.5,-25,1,1,()=>{k(r,Om,"M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q0-5 8\
.5-13z"),yt(r,0,6.2,1.35,1.35,()=>ht(r,String(e),C,"#fff"))}),n>1&&ht(r,`\xD7${n}`,{x:17,y:-23},"#fff");let s=Math.min(i,5);for(let a=0;a<s;a++)V(r,(a-(s-1)/2)*
9,31.5,0,()=>k(r,$t,"M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"));return Object.assign(r.canvas,{className:"playing-card",role:"im\
g",ariaLabel:`${t}, level ${i}, costs ${e}`})}function Em(o,t,e){let n=So(t);for(let s=0;s<10;s++)V(o,0,0,s*M/10,()=>G(o,"#ffffff1c","M0 0l60-9v18z"));t.body&&!t.
body.altitude&&Y(o,0,34,48,20,g(n.sky,-.4));let i=Cc[Math.min(e,Cc.length)-1]??[],r=Math.min(52/n.top,1.25)*(e>1?.78:1)*(t.marches&&n.radius>n.top/3?.8:1);for(let[
s=0,a=0]of i){let c=Math.min(24,3+n.top*r/2);yt(o,s,c+a,r,r,()=>n.paint(o,ce(wt)))}}var vn=32,Ec={length:96,width:56},$s=2e3,Fs=({traits:o})=>["water","bridge"].includes(ye(o));function Mi(o,t,{roads:e,scenery:n},i){o.fillStyle="#3d6b3a",o.fillRect(
i.left-1,i.top-1,i.right-i.left+2,i.bottom-i.top+2),t.flat(o,()=>Am(o,t.map)),qm(o,t.half);let r=n.filter(Fs),s=r.map(c=>zm(c,t.map));t.flat(o,()=>{for(let{x:c,
y:l}of e)v(o,c,l,14+Pt(c,l)*2,"#a89a5c");for(let{x:c,y:l}of e)v(o,c,l,12+Pt(c,l)*1.5,"#d6bd84");for(let{x:c,y:l}of e)v(o,c+Pt(l,c)*14-7,l+Pt(c,l)*14-7,1.3,"#b89\
c66");Bm(o,s);for(let c of r)ye(c.traits)==="bridge"&&B(o,c,c.heading,()=>Rm(o))});let a=s.filter(({length:c})=>c>$s).map(c=>t.toStage(c).x);Lm(o,t.half,a,i)}function Am(o,{
width:t,height:e}){y(o,t/2,e/2,t+22,e+22,"#2c4a2c",14),y(o,t/2,e/2,t+14,e+14,"#a39c8c",10),o.setLineDash([1.5,22]),o.lineCap="butt",o.strokeStyle="#6f695c",o.lineWidth=
7,o.strokeRect(-3.5,-3.5,t+7,e+7),y(o,t/2,e/2,t,e,"#7fb85a"),o.setLineDash([]),o.lineCap="round",o.fillStyle="#88c062";for(let n=0;n<e;n+=vn)for(let i=n%(vn*2);i<
t;i+=vn*2)o.fillRect(i,n,Math.min(vn,t-i),Math.min(vn,e-n))}function qm(o,t){let e=ot(3,5);for(let n=0;n<t.x*t.y/500;n++)V(o,(e()*2-1)*(t.x-6),(e()*2-1)*(t.y-6),
0,()=>{$(o,"#68a24a",1,"M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3"),n%6===0&&v(o,0,-5,1.5,n%12?"#fff8e0":"#ffd95a")})}function zm(o,t){let{x:e,y:n,heading:i,traits:r}=o;if(!r.
body)return{x:e,y:n,heading:i,length:Ec.length,width:40,corner:0};let s=E(r.body);if(!Ht(r.body))return{x:e,y:n,heading:i,length:s*2,width:s*2,corner:s};let{length:a,
width:c}=U(r.body),l=e-a/2<=0?-1:e+a/2>=t.width?1:0;return{x:e+l*$s/2,y:n,heading:i,length:a+Math.abs(l)*$s,width:c,corner:0}}function Bm(o,t){let e=[[10,"#c9b4\
7a"],[3,"#2c6a94"],[-2,"#3f95c8"],[-16,"#54ace0"]];for(let[n,i]of e)for(let{length:r,width:s,corner:a,...c}of t){let l=r+(a?n:1);B(o,c,c.heading,()=>y(o,0,0,l,s+
n,i,a&&a+n))}for(let n of t){let i=ot(n.x,n.y),r=n.corner?.6:.8;B(o,n,n.heading,()=>{for(let s=0;s<n.length*n.width/700;s++){let[a,c]=[(i()-.5)*n.length*r,(i()-
.5)*n.width*r];V(o,a,c,0,()=>$(o,"#d8f2ff80",1.4,"M0-4v8M3.5-1v5"))}})}}function Rm(o){let{length:t,width:e}=Ec;y(o,0,0,t+14,e-14,ft);for(let n=0;n<7;n++)W(o,0,
(n-3)*(e/7),t,e/7,g("#b9834a",Pt(n,1)*.2-.08));for(let n of[-1,1]){W(o,n*t/2,0,6,e+4,zt,2);for(let i of[-1,1])L(o,n*t/2,i*e/2,6,4.5,"#8a5a30")}}function Lm(o,t,e,n){
for(let r=Math.floor(n.top/44/Yt);r*44*Yt<n.bottom+80;r++)for(let s=Math.floor(n.left/44)-1;s*44<n.right+44;s++){let a=ot(s,r),[c,l]=[(s+a()*.8)*44,(r+a()*.8)*44*
Yt],d=Math.max(Math.abs(c)-t.x-34,-l-t.y-16,l-t.y-66);if(d<0||e.some(u=>Math.abs(c-u)<46))continue;let[f,h]=[.85+a()*.35,g("#3f8a48",a()*.12-Math.min(.55,.08+d/
330))];yt(o,c,l,f,f,()=>$m(o,h,a()<.55))}}function $m(o,t,e){Y(o,3,0,20,9,ft),W(o,0,-5,6,12,zt),e?(k(o,g(t,-.12),"M0-56l12 18h-5l11 15h-5l9 14q-22 7-44 0l9-14h-\
5l11-15h-5z"),G(o,ft,"M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z")):(k(o,t,"M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 17q-14 6-28 0z"),G(o,ft,"M\
21-28q6 12-7 17q-14 6-28 0q26 0 35-17z"),G(o,"#ffffff18","M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z"))}function Pi(o,{x:t,y:e,traits:n},i){let r=E(n.body);le(o,t+(n.marches?0:4),e+(n.marches?0:2),r*1.08,"#10200c48"),i&&n.marches&&w(o,i,1.5)}function Ac(o,t,e,n){for(let r of n)
Pi(o,r);for(let r of e)Pi(o,r,r.team);let i=({y:r,traits:s})=>r+(s.body?.altitude?1e4:0);for(let r of[...n,...e].sort((s,a)=>i(s)-i(a)))Fm(r)?Im(o,t,r):we(o,r.traits,
r,1,ce(X));for(let r of e)jm(o,r)}var Fm=o=>"entity"in o;function Im(o,t,e){let{entity:n,traits:i,x:r,y:s,facing:a,flinch:c}=e,[l,d]=[t.secondsUntil(n.get("figh\
ter.wakes_at")),i.fighter?.wakes??0],f=l>0?T(1-(d-l)/.2):0,h={x:r-a*c*1.5,y:s-f**2*60};if(N(o,l>0?.75-f/2:1,()=>we(o,i,h,a,e)),!e.frozen)return;let u=i.body?.altitude??
0;yt(o,r,s-u,E(i.body)/10,(Ls(i)-u)/30,()=>{N(o,.55,()=>k(o,"#9fe6ff","M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z")),$(o,"#ffffffc0",.8,"M-8-16l3-8l5-2")})}function jm(o,{
entity:t,traits:e,team:n,x:i,y:r,flinch:s}){let a=qt(t);if(a===1&&!e.prize)return;let[c,l]=e.prize?[E(e.body)+34,11]:[E(e.body)*1.4+8,3],d=r-Ls(e)-l/2-2;y(o,i,d,
c+2.5,l+2.5,X,3),y(o,i-c*(1-a)/2,d,c*a,l,s>.5?"#fff":n,2),e.prize&&yt(o,i,d+4,1.15,1.15,()=>ht(o,String(t.get("health.points")),{x:0,y:0},"#fff"))}var wn={width:640,height:896},qc=[140,500],Nm=[["tower",26,-282,-128,1],["tower",26,282,-128,-1],["archer",10,-110,-140,1],["giant",20,-10,-126,1],["knight",13,
70,-122,-1],["archer",10,-90,-112,1],["bunker",42,-368,0,1],["bunker",42,368,0,-1],["hive",21,190,10,-1],["ballista",19,-170,30,1],["ranger",12,-120,120,1],["to\
wer",26,-282,128,1],["tower",26,282,128,-1],["golem",24,60,132,-1],["ram",16,-40,138,1]];function zc(o){let t=At(o.canvas,{alpha:!1}),e=new Po(wn,{x:wn.width/2,
y:wn.height}),n=wn.height/2,i=[{x:wn.width/2,y:n,heading:0,traits:{look:{shape:"water"},body:{length:4e3,width:40}}},...qc.map(s=>({x:s,y:n,heading:0,traits:{look:{
shape:"bridge"}}}))],r=qc.flatMap(s=>Array.from({length:80},(a,c)=>({x:s+(c%2?8:-8),y:130+c*8})));o.fit(),Object.assign(o,{x:0,y:0}).frame(t),t.lineJoin=t.lineCap=
"round",Mi(t,e,{roads:r,scenery:i},o.bounds);for(let[s,a,c,l,d]of Nm){let f={look:{shape:s},body:{circles:[{radius:a}]}};Pi(t,{x:c,y:l,traits:f}),we(t,f,{x:c,y:l},
d,ce(d>0?wt:"#f2604a"))}}var Bc=new J("help"),_m=3e4,Hm=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],qe=class{constructor(t){this.tips=t}tips;element=m("dl","help panel");#t=performance.
now();#e=Bc.value;#o="";toggle(){this.#e=this.#n?"closed":"open",Bc.value=this.#e}get#n(){return this.#e?this.#e==="open":performance.now()-this.#t<_m}update(){
let t=this.#n?[...this.tips(),...Hm,["H","hide this"]]:[["H","help"]];t.join()!==this.#o&&(this.#o=t.join(),this.element.replaceChildren(...t.flatMap(([e,n])=>[
m("dt","",e),m("dd","",n)])))}};var xn=4,Wm={1:"That card is not in your hand",2:"Not enough energy",3:"You can only play that on your own ground",4:"There is no room there",5:"The field is fu\
ll",6:"The battle is over"},Ti=class extends Dt{constructor(e,n){super();this.battle=e;this.view=n;e.view.on("event",({name:i,values:{reason:r=0}})=>{i==="play_\
refused"&&(this.picked??=this.#t,this.emit("refused",Wm[r]??"That cannot be played"))})}battle;view;picked;#t;get deck(){return this.view.having("deck.energy").
find(({seat:e})=>e===this.battle.seat)}get energy(){return this.deck?.get("deck.energy")??0}cardAt(e){return this.battle.kinds[this.deck?.get(`deck.cards.${e}`,
-1)??-1]}afforded(e){return this.energy/(xt(e).card?.cost??1)}pick(e){this.picked=e,e!==void 0&&this.emit("picked")}play(e){let n=this.cardAt(this.picked);n?z(e,
this.battle.terrain.nearest(e))>0?this.emit("refused","That is off the field"):this.battle.controls.command("play",{card:this.battle.kinds.indexOf(n),...e})?[this.#t,
this.picked]=[this.picked,void 0]:this.emit("refused","There is no connection"):this.emit("refused","Pick a card first")}};var Vm=1.6,Dm=24,ze=class{#t=[];add({x:t,y:e},n,i){this.#t.push({x:t,y:e,text:n,color:i,age:0})>Dm&&this.#t.shift()}draw(t,e){for(let n of this.#t){let{x:i,y:r,
text:s,color:a,age:c}=n;N(t,(1-c)*3,()=>ht(t,s,{x:i,y:r-34-Math.sqrt(c)*22},a)),n.age+=e/Vm}this.#t=this.#t.filter(({age:n})=>n<1)}};var Gm=500,Um=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],Rc={x:7,y:-4},Km=[["chip","wave","puff"],["light","flame","spark"]],Co=class{#t=[];add(t){this.#t.push({...t,
age:0})>Gm&&this.#t.shift()}update(t){let e=1-St(4.5,t);for(let n of this.#t){let{angle:i=0,speed:r=0}=n,s=n.form==="puff"?1:0;n.x+=(Math.cos(i)*r+Rc.x*s)*t,n.y+=
(Math.sin(i)*r+Rc.y*s)*t,n.speed=r*e,n.age+=t/n.seconds}this.#t=this.#t.filter(n=>n.age<1)}draw(t){t.save();for(let e of Km){for(let n of this.#t)e.includes(n.form)&&
Ym(t,n,n.age);t.globalCompositeOperation="lighter"}t.restore()}};function Ym(o,t,e){let{x:n,y:i,color:r,angle:s=0,speed:a=0,opacity:c=1}=t,l=Z(...t.size,1-(1-e)**
2);switch(o.globalAlpha=c*(1-e**(t.form==="chip"?4:1.4)),t.form){case"puff":Tc(o,t,l,r,Math.floor(Math.abs(s)*100)%3);break;case"light":Q(o,t,l,r);break;case"wa\
ve":D(o,t,l,r,3*(1-e));break;case"spark":{let d=1+a*.035;F(o,t,{x:n-Math.cos(s)*d,y:i-Math.sin(s)*d},r,l);break}case"chip":B(o,t,s+a/12,()=>{o.fillStyle=r,o.fillRect(
-l,-l/2,l*2,l)});break;case"flame":B(o,t,s,()=>{K(o,vt(l,l,Um),r)});break}}var P=(o,t,e,n,i,r=0)=>({wave:o,hertz:[t,e],seconds:n,volume:i,delay:r}),Jm=900,Qm=24,Si=class{muted=!1;listener={x:0,y:0};#t;#e;#o=0;unlock(){if(this.#t)return;
let t=new AudioContext,e=new DynamicsCompressorNode(t);e.connect(t.destination);let n=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});n.getChannelData(
0).set(Float32Array.from({length:n.length},()=>H(-1,1))),this.#t={context:t,output:e,noise:n}}chime(...t){for(let[e,n]of t.entries())this.play({wave:"triangle",
hertz:[n,n],seconds:.3,volume:.15,delay:e*.08})}buzz(){this.play({wave:"square",hertz:[140,110],seconds:.18,volume:.08})}hum(t,e,n){if(this.#t?.context.state!==
"running"||this.muted)return;let{context:i,output:r}=this.#t;if(!this.#e){this.#e={tone:new OscillatorNode(i),level:new GainNode(i,{gain:0})};let l=new BiquadFilterNode(
i,{frequency:420});this.#e.tone.connect(l).connect(this.#e.level).connect(r),this.#e.tone.start()}let[{tone:s,level:a},c]=[this.#e,i.currentTime];s.type=t,s.frequency.
setTargetAtTime(e,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(n,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:t,hertz:e,seconds:n,volume:i,delay:r=0},s=this.
listener){let a=i*T(1-z(s,this.listener)/Jm)**2;if(!this.#t||this.muted||document.hidden||a<.005||this.#o>=Qm)return;let{context:c,output:l,noise:d}=this.#t,f=c.
currentTime+r,h=(I,j,re)=>I.setValueAtTime(j,f).exponentialRampToValueAtTime(re,f+n),u=t==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:H(.8,1.2)}):
new OscillatorNode(c,{type:t}),p=new BiquadFilterNode(c,{frequency:6e3}),x=new GainNode(c),q=new StereoPannerNode(c,{pan:T((s.x-this.listener.x)/500,-1,1)});h(u instanceof
OscillatorNode?u.frequency:p.frequency,...e),h(x.gain,a,.001),u.connect(p).connect(x).connect(q).connect(l),this.#o++,u.onended=()=>this.#o--,u.start(f),u.stop(
f+n)}};var Lc=[P("triangle",620,240,.09,.1),P("noise",5e3,1800,.08,.06)],$c=[P("sine",130,40,.22,.4),P("noise",700,120,.12,.2)],Xm=[P("noise",4200,1400,.04,.07)],Eo=(o,t,e,...n)=>n.
map((i,r)=>P(o,i,i,t*2.5,e,r*t)),Zm={knight:[P("square",1900,1500,.07,.04),P("triangle",2850,2700,.2,.07)],archer:Lc,tower:Lc,ballista:[P("triangle",260,90,.16,
.2),P("noise",2600,600,.1,.1)],giant:$c,golem:[P("sine",85,28,.4,.5),P("noise",1100,90,.3,.28)],ram:[...$c,P("square",330,180,.05,.07)],bomber:[P("sine",420,980,
.2,.07)],ranger:[P("noise",6e3,300,.2,.26),P("sine",190,60,.1,.16)],bunker:[P("noise",1800,90,.35,.32),P("sine",100,36,.3,.35)],wasp:[P("sawtooth",210,290,.12,.04)],
drake:[P("noise",500,2600,.35,.18)],medic:[P("sine",1300,1900,.12,.06)]},th={pick:[P("noise",2500,7e3,.06,.1),P("triangle",660,880,.06,.07)],play:[P("noise",6e3,
900,.12,.16),P("sine",220,70,.18,.3,.16)],cast:[P("noise",400,4200,.7,.14)],fall:[P("sine",520,130,.14,.1),P("noise",1400,300,.1,.08)],freeze:[P("noise",9e3,3e3,
.5,.14),...Eo("sine",.05,.07,2637,2093,3136,2349)],mend:Eo("sine",.07,.03,784,1175),full:Eo("sine",.06,.06,880,1319),rush:Eo("square",.1,.06,392,523,659,784,1047),
taken:Eo("sawtooth",.14,.08,392,523,659,784),lost:Eo("sawtooth",.2,.08,330,262,196)},Ao=class{constructor(t){this.sound=t}sound;play(t,e){for(let n of th[t])this.
sound.play(n,e)}blow(t,e){let n=H(.9,1.1);for(let i of Zm[t]??Xm)this.sound.play({...i,hertz:[i.hertz[0]*n,i.hertz[1]*n]},e)}blast(t,e){let n=T(t/90,.3);this.sound.
play(P("noise",1700,60,.25+n*.7,n*.6),e),this.sound.play(P("sine",95,28,.2+n*.4,n*.6),e)}};var Oi=class{constructor(t,e,n){this.seat=t;this.board=e;this.troops=n;this.#o=new Ao(t.sound),t.view.on("event",i=>this.#i(i)),t.view.on("remove",i=>t.view.cut||
this.#a(i))}seat;board;troops;#t=new Co;#e=new ze;#o;#n=[];update(t){this.#t.update(t);for(let e of this.#n)e.age+=t/e.seconds;this.#n=this.#n.filter(({age:e})=>e<
1);for(let e of this.troops.all){if(e.struck&&this.#o.blow(ye(e.traits),e),e.flinch<1)continue;let{height:n=0,altitude:i=0}=e.traits.body??{},r={x:e.x,y:e.y-i-n/
2};this.#c(r,3,120,{form:"spark",color:"#fff3b0",seconds:.25,size:[1.4,.6]})}}drawGround(t){for(let{x:e,y:n,radius:i,color:r,age:s}of this.#n)N(t,(1-s)*2,()=>{le(
t,e,n,i,`${r}48`),w(t,`${r}90`,1.5)})}drawAir(t,e){this.#t.draw(t),this.#e.draw(t,e)}#i({name:t,values:{x:e=0,y:n=0,seat:i=0,card:r=-1,kind:s=-1,radius:a=0}}){let{
battle:c}=this.seat,l=this.board.toStage({x:e,y:n});if(t==="burst"&&this.#r(xt(c.kinds[s]),l,a),t!=="played")return;let[d,f]=[xt(c.kinds[r]),xo(c,i)],{title:h="",
level:u=1}=d.card??{};this.#e.add(l,u>1?`${h} \xB7 level ${u}`:h,"#fff"),this.#o.play(d.spell?"cast":"play",l),!d.spell&&(this.#n.push({...l,radius:E(d.body)+14,
color:f,seconds:.9,age:0}),this.#c(l,8,110,{form:"puff",color:"#e8dcb8",seconds:.7,size:[3,9],opacity:.7}))}#r({spell:t,mends:e,look:n},i,r){if(!t?.freeze&&!e){
this.#s(i,r);return}let s=n?.color||"#9fe6ff";this.#n.push({...i,radius:r,color:s,seconds:t?.freeze||.5,age:0}),this.#c(i,e?6:24,r*4,{form:"light",color:s,seconds:.8,
size:[5,1]}),this.#o.play(e?"mend":"freeze",i)}#s(t,e){this.#n.push({...t,radius:e*.8,color:"#3a2a18",seconds:2.5,age:0}),this.#c(t,5,e*3,{form:"puff",color:"#4\
a4540",seconds:1.1,size:[e*.2,e*.45],opacity:.5}),this.#c(t,6,e*3,{form:"puff",color:"#f0561c",seconds:.55,size:[e*.25,e*.45]}),this.#c(t,4,e*1.6,{form:"puff",color:"\
#ffc04a",seconds:.45,size:[e*.25,e*.4]}),this.#c(t,10,e*8,{form:"spark",color:"#ffc060",seconds:.5,size:[1.6,.6]}),this.#o.blast(e,t)}#a(t){let e=this.troops.of(
t);if(!e)return;let{traits:n,team:i}=e,[r,s]=[E(n.body),{x:e.x,y:e.y-(n.body?.altitude??0)-10}];if(this.#c(s,5,r*6,{form:"puff",color:"#f4f1e8",seconds:.6,size:[
r*.4,r*.8],opacity:.8}),this.#c(s,5,r*12,{form:"chip",color:i,seconds:.7,size:[2.2,1.4]}),this.#o.play("fall",s),!n.prize)return;this.#s(e,r*2.4),this.#c(s,24,r*
16,{form:"chip",color:"#a39c8c",seconds:2,size:[4,2.5]});let{battle:a}=this.seat;if(ut(a))return;let c=t.team===a.team;Lt(c?"Tower lost: they gain ground":"Towe\
r taken: you gain ground"),this.#o.play(c?"lost":"taken")}#c({x:t,y:e},n,i,r){for(let s=0;s<n;s++)this.#t.add({...r,x:t,y:e,angle:H(0,M),speed:i*H(.3,1)})}};var Ci=class{constructor(t,e,n){this.battle=t;this.view=e;this.board=n}battle;view;board;#t=new WeakMap;drawTargets(t){for(let e of this.view.having("spell.x")){
let{at:n,left:i,radius:r}=this.#e(e),s=pt(this.battle,e.team);le(t,n.x,n.y,r*(1-i),`${s}38`),le(t,n.x,n.y,r,`${s}20`),at(t,[7,6],()=>w(t,s,2))}}draw(t,e){for(let n of this.
view.having("bolt.x"))this.#o(t,n,e);for(let n of this.view.having("spell.x")){let{at:i,left:r}=this.#e(n),s=n.team===Math.max(0,this.battle.team)?1:-1,a={x:i.x-
s*r*280,y:i.y-r*320};we(t,n.kind.traits,a,s,{...ce(""),seconds:e})}}#e(t){let{delay:e=0,radius:n=0}=xt(t.kind).spell??{},i=e&&T(this.view.secondsUntil(t.get("sp\
ell.falls_at"))/e);return{at:this.board.toStage({x:t.get("spell.x"),y:t.get("spell.y")}),left:i,radius:n}}#o(t,e,n){let[i,r,{traits:s}]=[e.get("bolt.x"),e.get("\
bolt.y"),e.kind],a=this.board.toStage({x:i,y:r}),c={x:a.x,y:a.y-e.get("bolt.z")+this.battle.terrain.heightAt(i,r)},l=this.#t.get(e),d=l&&z(l,c)>.5?mt(l,c):l?.angle;
this.#t.set(e,{...c,angle:d}),d!==void 0&&(le(t,a.x,a.y,3,"#10200c40"),B(t,c,d,()=>Sc(t,ye(s),s.look?.color||"#fff3b0",n)))}};var Fc="#f2604a",eh=M*.382;function Ic(o,{half:t},e){if(!(e>=t.x)){o.save(),o.beginPath(),o.rect(e,-t.y,t.x-e,t.y*2),o.fillStyle="#14102840",o.fill(),o.clip(),o.
beginPath();for(let n=-t.x;n<t.x+t.y*2;n+=28)o.moveTo(n,-t.y),o.lineTo(n-t.y*2,t.y);w(o,`${Fc}70`,2),o.restore(),at(o,[9,8],()=>F(o,{x:e,y:-t.y},{x:e,y:t.y},"#f\
ff",2))}}function jc(o,{body:t},e,n,i){let r=t?E(t):0;if(Math.abs(e.x)>o.half.x-r||Math.abs(e.y)>o.half.y-r*Yt)return!1;if(!t)return!0;let s=o.toMap(e),a=Array.
from({length:16},(l,d)=>A(s,d*M/16,r)),c=l=>[s,...a].some(d=>Ce(l,d));return e.x<=n&&(!!t.altitude||!i.some(c))}function Nc(o,t,e,n,i){let{spell:r,fighter:s,card:a,
body:c}=t,[l,d,f]=[n?"#ffffff":Fc,E(c),a?.count??1],h=r?.radius??Math.max(d*Math.sqrt(f*2)+4,d+(s?.range??0));le(o,e.x,e.y,h,`${l}${n?28:50}`),w(o,`${l}c0`,1.5);
let u=Array.from({length:f},(p,x)=>A({x:0,y:0},M/4+x*eh,f>1?d*Math.sqrt(2*x+1):0));N(o,n?.75:.4,()=>{for(let{x:p,y:x}of u.sort((q,I)=>q.y-I.y))we(o,t,{x:e.x+p,y:e.
y+x*Yt},1,{...ce(wt),seconds:i})})}var oh=.3,Is=class{constructor(t,e,n){this.entity=t;this.board=n;this.traits=xt(t.kind),this.team=pt(e,t.team),Object.assign(this,n.toStage(_t(t))),this.facing=
t.team===Math.max(0,e.team)?1:-1,this.seconds=this.#t=Math.random()*20,this.#o=t.get("strikes.blows"),this.#n=t.get("health.points")}entity;board;traits;team;x=0;y=0;facing;stride=0;blow=0;seconds;flinch=0;frozen=!1;struck=!1;#t=0;#e=0;#o;#n;update(t,e,n){
let{entity:i}=this,[r,s,a]=[i.get("strikes.blows"),i.get("health.points"),_t(i)],c=this.board.toStage(a),l=z(this,c);if(Object.assign(this,c),this.struck=r!==this.#o,
this.flinch=s<this.#n&&!this.traits.decays?1:Math.max(0,this.flinch-n/.15),[this.#o,this.#n]=[r,s],this.frozen=i.get("fighter.thaws_at")>t.tick,this.frozen)return;
this.seconds+=n,this.blow=this.struck?1:Math.max(0,this.blow-n/oh),this.#t+=l,this.#e=Z(this.#e,l>n*6?1:0,St(12,n)),this.stride=Math.sin(this.#t*2.6/E(this.traits.
body))*this.#e;let d=i.get("fighter.engaged")?this.#i(e):this.traits.marches?this.board.rightward(a.heading):0;Math.abs(d)>.25&&!this.traits.prize&&(this.facing=
Math.sign(d))}#i(t){let e;for(let n of t)n.team!==this.team&&(!e||z(this,n)<z(this,e))&&(e=n);return e?(e.x-this.x)/z(this,e):0}},Ei=class{constructor(t,e,n){this.
battle=t;this.view=e;this.board=n;e.on("tick",()=>{e.cut&&(this.all=[])})}battle;view;board;all=[];of(t){return this.all.find(e=>e.entity===t)}update(t){let{battle:e,
view:n,board:i}=this;this.all=n.having("body.x").map(r=>this.of(r)??new Is(r,e,i));for(let r of this.all)r.update(n,this.all,t)}};var[nh,ih,rh]=[4,11,6.6],_c=12,Ai=class o{constructor(t,e,n){this.seat=t;this.hand=e;this.board=n;let{battle:i,view:r,camera:s,sound:a}=t;this.#t=At(s.canvas,{alpha:!1}),
this.#e={roads:sh(i.terrain),scenery:i.scenery.map(ko)},this.#o=this.#e.scenery.filter(c=>!Fs(c)).map(c=>({...n.toStage(c),traits:xt(c)})),this.#i=new Ei(i,r,n),
this.#r=new Ci(i,r,n),this.#s=new Oi(t,n,this.#i),a.listener=C}seat;hand;board;#t;#e;#o;#n=new Map;#i;#r;#s;#a;#c=0;static of(t,e){let{battle:n,view:i}=t,r=i.having(
"body.x").find(({kind:s,team:a})=>s.traits.prize&&a===Math.max(0,n.team));return r&&new o(t,e,new Po(n.terrain,_t(r)))}frame(t,e){let[n,i,r]=[this.hand,this.board,
this.#t];this.#c+=t,this.#i.update(t),this.#s.update(t),this.#l();let[s,a]=[n.cardAt(n.picked),n.deck?.get("deck.front")??0];s?.traits.body&&Ic(r,i,a),this.#s.drawGround(
r),this.#r.drawTargets(r),Ac(r,this.seat.view,this.#i.all,[...this.#o,...this.#d()]),this.#r.draw(r,this.#c),this.#s.drawAir(r,t);let c=e();!s||!c||Nc(r,xt(s),c,
jc(i,xt(s),c,a,this.#m()),this.#c)}#l(){let[{camera:t},e]=[this.seat,this.#t],{width:n,height:i}=t.canvas;(this.#a?.image.width!==n||this.#a.image.height!==i)&&
(this.#a=this.#f(n,i)),Object.assign(t,{x:0,y:this.#a.y,scale:this.#a.scale}),e.resetTransform(),e.drawImage(this.#a.image,0,0),t.frame(e),e.lineJoin=e.lineCap=
"round"}#f(t,e){let[{battle:n,camera:i},{half:r}]=[this.seat,this.board],s=(Nt(n)?ih:0)+(n.watched?rh:0),a=e/innerHeight,c=Number.parseFloat(getComputedStyle(document.
documentElement).fontSize)*a,[l,d]=[b("scores").offsetTop*a+nh*c,s*c],f=Math.max(e/3,e-l-d),h=Math.min(t/2/(r.x+_c),f/2/(r.y+_c)),u=(d-l)/2/h,p=nt(t,e,{alpha:!1});
return Object.assign(i,{x:0,y:u,scale:h}).frame(p),p.lineJoin=p.lineCap="round",Mi(p,this.board,this.#e,i.bounds),{image:p.canvas,scale:h,y:u}}#d(){let t=new Set;
for(let{x:e,y:n,traits:i}of this.#i.all.filter(({traits:r})=>r.prize))t.add(`${e} ${n}`),this.#n.set(`${e} ${n}`,{x:e,y:n,traits:{body:i.body,look:{shape:"rubbl\
e"}}});return[...this.#n].flatMap(([e,n])=>t.has(e)?[]:[n])}#m(){let t=this.#i.all.filter(({traits:e})=>!e.marches).map(({entity:e})=>_t(e));return[...this.#e.scenery.
filter(({traits:e})=>e.body),...t]}};function sh(o){let{columns:t,rows:e,cell:n}=o;return Array.from({length:t*e},(i,r)=>({x:(r%t+.5)*n,y:(Math.floor(r/t)+.5)*n})).
filter(({x:i,y:r})=>o.textureAt(i,r)==="road")}var ah=2600,qi=class{constructor(t){this.element=t;t.append(this.#e,this.#t)}element;#t=m("span","");#e=m("div","face");#o;show(t){t!==this.#o&&(this.#o=t,this.
element.dataset.card=t?.name,this.#e.replaceChildren(ki(xt(t))),S(this.#t,xt(t).card?.title??""))}},zi=class{constructor(t,e,n){this.seat=t;this.hand=e;this.drop=
n;this.#s=new Ao(t.sound);let i=m("div","hand",...this.#t.map(r=>r.element));this.element=m("div","tray",this.#r,this.#e.element,i,this.#i),t.view.on("tick",()=>{
t.view.cut&&([this.#a,this.#c]=[!0,void 0])}),e.on("picked",()=>this.#s.play("pick")),e.on("refused",r=>{S(this.#r,r),this.#r.animate({opacity:[1,1,0],offset:[0,
.8,1]},ah),t.sound.buzz()})}seat;hand;drop;element;dragged;#t=Array.from({length:xn},(t,e)=>this.#l(e));#e=new qi(m("div","upcoming",m("span","caption","Next")));#o=m(
"b","");#n=m("div","bar");#i=m("div","energy",this.#o,this.#n);#r=Object.assign(m("p","why panel"),{role:"alert"});#s;#a=!1;#c;update(){let{hand:t}=this,{deck:e,
energy:n}=t;if(this.element.hidden=!e,!e)return;for(let[a,c]of this.#t.entries()){let l=t.cardAt(a);c.show(l),c.element.ariaPressed=String(a===t.picked),c.element.
classList.toggle("unaffordable",t.afforded(l)<1),et(c.element,T(t.afforded(l)))}this.#e.show(t.cardAt(xn));let i=xt(e.kind).deck?.most??1,[r,s]=[n>=i,this.seat.
view.tick>=e.get("deck.rush_at")];S(this.#o,String(Math.floor(n))),this.#n.style.setProperty("--fill",(n/i).toFixed(3)),this.#n.style.setProperty("--most",String(
i)),this.#i.classList.toggle("rushed",s),r&&!this.#a&&this.#s.play("full"),s&&this.#c===!1&&(Lt("Double energy"),this.#s.play("rush")),[this.#a,this.#c]=[r,s]}#l(t){
let e=Object.assign(m("button","",m("kbd","",String(t+1))),{type:"button"}),n=({clientX:i,clientY:r})=>document.elementFromPoint(i,r)===this.seat.camera.canvas?
{x:i,y:r}:void 0;return e.onpointerdown=i=>{i.button===0&&(e.setPointerCapture(i.pointerId),this.hand.pick(t))},e.onpointermove=i=>{e.hasPointerCapture(i.pointerId)&&
(this.dragged=n(i))},e.onpointerup=i=>{let r=n(i);r&&this.hand.picked===t&&this.drop(r)},e.onlostpointercapture=()=>{this.dragged=void 0},new qi(e)}};var ch=[["1 \u2026 4","pick a card"],["Click","play it there"],["Drag","do both"],["Right click","put it back"]];function Hc(o){let{battle:t,view:e,camera:n,input:i,
panels:r}=o,s,a=new Ti(t,e),c=u=>s&&a.play(s.board.toMap(u)),l=new zi(o,a,u=>c(n.toMap(u))),d=new qe(()=>ch);r.append(l.element,Nt(t)?d.element:"");let f=new Map(
[["Mouse0",()=>c(i.pointer)],["Mouse2",()=>a.pick(void 0)],["Escape",()=>a.pick(void 0)],["KeyH",()=>d.toggle()]]);for(let u=0;u<xn;u++)for(let p of["Digit","Nu\
mpad"])f.set(p+(u+1),()=>a.pick(u));let h=()=>l.dragged?n.toMap(l.dragged):n.canvas.matches(":hover")?i.pointer:void 0;return{bindings:{held:{Tab:"scoreboard"},
actionFor:u=>Nt(t)?f.get(u):void 0},frame(u){s??=Ai.of(o,a),s?.frame(u,h),l.update(),d.update()}}}var Ns=(o,t)=>o[t]??{};function js(o,t){let{health:e,strikes:n,spell:i,fighter:r,marches:s,mends:a,decays:c}=Ns(t,o),l={Health:e?.points,Damage:n?.damage??i?.damage,
Heals:a?.points,Range:n&&r?.range,Radius:i?.radius,Speed:s?.speed,Seconds:c?.lasts??i?.freeze};return Object.fromEntries(Object.entries(l).flatMap(([d,f])=>f?[[
d,f]]:[]))}var Wc={drawBackdrop:zc,measuresOf:js,open:Hc,impersonal:!0,tieBreak:"health decides",blurbs:{duel:"Your deck against another, to the bunker's fall.",
doubles:"Two decks a side, and slower energy.",ranked:"One against one on the bridges, for rating."},sumUpDeck(o,t){return`A card costs ${(o.reduce((n,i)=>n+(Ns(
t,i).card?.cost??0),0)/Math.max(1,o.length)).toFixed(1)} energy on average.`},portraitOf:(o,t)=>ki(Ns(t,o)),factsOf:(o,t,e)=>wo(js(o,e),t.map(n=>js(n,e)))};var Bi={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},qo=class{constructor(t,e,n,i){
this.client=t;this.camera=e;this.minimap=n;let r=(s,a)=>addEventListener(s,a,{signal:i});r("keydown",s=>{this.shift=s.shiftKey,!s.ctrlKey&&!s.metaKey&&!s.altKey&&
this.#r(s.code)&&s.preventDefault()}),r("keyup",s=>{this.shift=s.shiftKey,this.#s(s.code)}),r("mousemove",s=>this.#n(s)),r("mousedown",s=>{s.preventDefault(),this.#n(
s),s.target===e.canvas&&this.#r(`Mouse${s.button}`),s.target===n&&this.#i(s)}),r("mouseup",s=>{this.#n(s),this.#s(`Mouse${s.button}`)}),r("wheel",({deltaY:s})=>s&&
this.bindings?.actionFor(s<0?"WheelUp":"WheelDown")?.()),r("contextmenu",s=>s.preventDefault()),r("blur",()=>{this.shift=!1,this.#s(...this.#o.keys())})}client;camera;minimap;bindings;shift=!1;#t={
x:innerWidth/2,y:innerHeight/3};#e;#o=new Map;get held(){return[...this.#o.values()].flatMap(t=>t??[])}get pointer(){return this.#e??this.camera.toMap(this.#t)}aim(){
let{x:t,y:e}=this.pointer;this.client.battle?.controls.aim(t,e)}#n(t){this.#t={x:t.clientX,y:t.clientY},this.shift=t.shiftKey,this.aim()}#i({offsetX:t,offsetY:e,
button:n}){let{width:i=0,height:r=0}=this.client.battle?.terrain??{};this.#e={x:t/this.minimap.clientWidth*i,y:e/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${n}`)?.(),this.#e=void 0}#r(t){if(this.#o.has(t))return!0;let e=this.bindings?.actionFor(t),n=e?void 0:this.bindings?.held[t];return!e&&!n?!1:(this.#o.
set(t,n),this.client.battle?.controls.hold(...this.held),e?.(),!0)}#s(...t){for(let e of t)this.#o.delete(e)&&this.bindings?.release?.(e);this.client.battle?.controls.
hold(...this.held)}};var[de,zo,kn,Vc]=["#aab2bd","#4a505c","#96602f","#d9a441"],Ri=(o,t,e=kn)=>it(o,e,[t-1,0],[t+2,0],[t+1,5],[t-2,5]),Dc=o=>it(o,kn,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,
4]),Mn={grenade(o){W(o,0,-4.4,3,2.4,de),L(o,0,0,3.8,4.4,"#6f9040");for(let t of[-1.4,1.4])y(o,0,t,6.6,.6,"#30451c");y(o,0,0,.6,8,"#30451c")},bomb(o){F(o,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),W(o,1.5,-5.6,3.6,2.6,de),L(o,0,.5,6.4,6.4,"#3a3d4d"),Y(o,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(o){F(o,{x:2,y:-2},{x:4,y:-9},de,.9);
for(let t of[-2.8,0,2.8])W(o,0,t,13,2.8,"#d4482f",1.2);W(o,0,0,4.6,9.4,zo)},mine(o){for(let t of[-5.5,0,5.5])it(o,de,[t-1.3,0],[t*1.25,t?-4:-6],[t+1.3,0]);L(o,0,
1.2,7.5,4.2,"#3d434c"),L(o,0,0,5.4,2.8,"#6b7480")}},Gc={pistol(o){Ri(o,-3),W(o,1,-.6,11,3,de),y(o,5,-2.5,1,1,de)},rifle(o){Dc(o),W(o,8,-.5,9,1.6,de,0),it(o,zo,[
.5,1],[3.5,1],[5,6],[2,6.5]),W(o,1,-.3,11,3.4,zo)},shotgun(o){Dc(o),it(o,Vc,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),W(o,2,1.8,6,2,kn)},rocket_launcher(o){
Ri(o,0,zo),it(o,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),W(o,-1,-1,19,4.8,"#62793f");for(let t of[-10,7.5])W(o,t,-1,2.2,6.2,zo)},phase_gun(o){Ri(o,-5,zo),W(o,4,-.6,12,
1.6,de),L(o,-3,-.8,5,3.2,"#8a55d6");for(let t of[3.5,6.5])W(o,t,-.6,1.5,7.5-t/2,"#dcb8ff");L(o,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(o){Ri(o,-5),it(o,Vc,[
3,-2],[11,-3.4],[11,2.4],[3,1]),W(o,-2,-1.2,11,7,"#7fc23c",3),Y(o,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(o){W(o,-9,-.6,5,1.2,kn),W(o,-11,-.6,1.6,5,kn),W(o,1,-.6,
16,3.2,"#55c4d8"),L(o,6,3,3.2,3,de),it(o,de,[9,-1.8],[12.5,-.6],[9,.6])}};function Li(o,t=""){(Gc[t]??Mn[t]??Gc.pistol)?.(o)}var eo={cross(o,t){y(o,0,0,9,3.2,t,
.5),y(o,0,0,3.2,9,t,.5)},bullet(o){for(let t of[-3.2,0,3.2])it(o,"#ffe9a8",[t-1.3,4],[t-1.3,-2],[t,-4.6],[t+1.3,-2],[t+1.3,4])},rocket:o=>it(o,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(o,t)=>it(o,t,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(o,t)=>it(o,t,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(o,t)=>Uc(o,"\xD74",t),mystery:(o,t)=>Uc(o,"?",t),poison(o,t){W(o,0,3,4.6,3.6,t),
L(o,0,-1,4.4,3.8,t);for(let e of[-1.7,1.7])v(o,e,-.6,1.15,"#15101a")},gadget(o,t){let e=Array.from({length:16},(n,i)=>{let[r,s]=[i*Math.PI/8,i%2?3.4:5.2];return[
Math.cos(r)*s,Math.sin(r)*s]});it(o,t,...e),v(o,0,0,1.5,"#15101a")}};function Uc(o,t,e){Object.assign(o,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"\
#15101a",lineWidth:1.8,fillStyle:e}),o.strokeText(t,0,3.6,11),o.fillText(t,0,3.6,11)}var Kc=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],Yc=M/8;function Be(o,t){let{heading:e,walked:n=0,pace:i=C,wincing:r}=t,s=E(t.traits.body)/10,a=Math.round(e/Yc)*
Yc,c={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},l=r?"#ffffff":Kc[t.seat%Kc.length]??"#7dbb4a",d=r?"#ffd9d0":t.color,[f,h]=[Math.sin(n/7),Math.min(1,Math.
hypot(i.x,i.y))];o.save(),o.lineJoin="round",o.scale(1.1*s**1.6,1.1*s**1.2),Y(o,0,9.5,9.5,3.8,un);for(let u of[-1,1]){let p=f*u,x={x:u*(1.6+Math.abs(c.y)*1.8)+p*
i.x*4.5,y:9+p*i.y*2.6-Math.max(0,p)*h*1.5};F(o,{x:u*2,y:4},x,g(l,-.45),2.4),L(o,x.x+c.x*1.2,x.y,3.1,1.9,"#5d3c22")}o.translate(0,-Math.abs(f)*h*1.3),c.y<0&&Jc(o,
t,l),it(o,d,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),y(o,0,2.2,10.8,1.8,"#3b2616"),c.y>=0&&y(o,c.x*3.4,2.2,2.2,2.2,"#ffd75e"),B(o,{x:c.x*1.2,
y:-8.4},0,()=>lh(o,c,l,d,s)),c.y>=0&&Jc(o,t,l),o.restore()}function Jc(o,{heading:t,weapon:e,recoil:n=0},i){B(o,{x:0,y:.5},t,()=>{Math.cos(t)<0&&o.scale(1,-1),o.
translate(10-n,0),o.scale(.85,.85),e!==void 0&&Li(o,e),L(o,-3.5,2.4,2.2,2.2,i)})}function lh(o,t,e,n,i){let r=.45+Math.abs(t.y)*.55,s=c=>{let[l,d]=[c*5.5*r-t.x*
2,c*14.5*r/i-t.x*6];it(o,e,[l,-2.8],[d,-4.6],[l,2.6]),t.y>=0&&F(o,{x:l,y:0},{x:l+(d-l)*.6,y:-2.6},"#c9776b",1.1)},a=()=>it(o,g(e,.15),[t.x*5-1.3,0],[t.x*11.5,2.2+
t.y*1.6],[t.x*5+1.3,t.x?3:0]);for(let c of[-1,1])s(c);if(t.y<0&&Math.abs(t.x)>.1&&a(),L(o,0,0,7,6,e),t.y>=0){for(let c of t.y>0?[-1,1]:[0]){let l=t.x*3.2+c*2.9*
t.y;Y(o,l,-.4,1.9,1.5,"#ffe95c"),v(o,l+t.x*.7,-.2,.85,X),F(o,{x:l+(c||-t.x)*2,y:-2.4},{x:l-(c||-t.x)*1.8,y:-1.3},X,.9)}y(o,t.x*2.6,3.7,3.5+t.y*3,1,X,.5);for(let c of[
-1,1])y(o,t.x*2.6+c*(1+t.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(t.x)>.1?a():L(o,0,1.4,1.2,1.6,g(e,.15))}dh(o,t,n,i)}function dh(o,t,e,n){let i=t.y<0?-.8:-3.2;if(n>
1.05){for(let r of[-1,1])it(o,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);o.beginPath(),o.ellipse(0,i,6.8,8.2+i,0,M/2,M),o.fillStyle="#9aa3b0",o.fill(),pn(o)}else{
let r=-t.x*6||2;it(o,e,[-6.2,i],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,i])}W(o,0,i-.6,13.6,2.2,g(e,-.25),1)}var $i=(o,t)=>gn(25,e=>{e.translate(-2,5),Be(e,{traits:t[o]??{},color:wt,seat:0,heading:.5,weapon:"pistol"})});var fh=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,Fi=new Map,Qc=0,_s=()=>Qc;function Xc({look:o}){let t=o?.shape??"";if(fh.test(t)&&!Fi.has(t)){let e=Object.assign(new Image,
{src:t}),n=e.decode().then(()=>{Fi.set(t,{image:e,settled:n}),Qc++},()=>console.warn(`The picture ${t} cannot be loaded. Is it in the folder of --web?`));Fi.set(
t,{settled:n})}return Fi.get(t)}var Ii=o=>Xc(o)?.image,Zc=(o,t)=>{Xc(o)?.settled.then(t)};var Re={x:.26,y:.32},Le="#0c142052";function Bo(o,t){let{body:e}=t.traits,n=ae(e)||8,i=Math.ceil(n/6);o.beginPath();for(let r=1;r<=i;r++){let s=Qe(t.traits)+n*r/
i;B(o,{x:t.x+s*Re.x,y:t.y+s*Re.y},t.heading,()=>{if(Ht(e)){let{length:a,width:c}=U(e);o.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of Ze(e))o.moveTo(
a+l,c),o.arc(a,c,l,0,M)})}o.fillStyle=Le,o.fill()}var Ft=128,mh=4e3,hh=2,fe=class{constructor(t,e,n){this.landscape=t;this.terrain=e;this.scenery=n}landscape;terrain;scenery;#t=new Map;#e=[];#o=0;#n=0;#i=0;stain(t){
this.#e.push({...t,madeAt:this.#i})>mh&&this.#e.shift();for(let e of this.#t.values())Ws(e,t,t.reach)&&el(e,t,1)}draw(t,e,n){this.#i+=n,(e.scale!==this.#o||_s()!==
this.#n)&&this.#t.clear(),this.#n=_s(),this.#o=e.scale;let{origin:i}=e,r=tl(e,8).map(c=>this.#t.get(Hs(c))??this.#r(c));t.resetTransform();for(let c of r)t.drawImage(
c.pen.canvas,i.x+c.x*this.#o,i.y+c.y*this.#o);e.frame(t);let s=tl(e,Ft).find(c=>!this.#t.has(Hs(c))),a=r.find(c=>c.stained&&this.#i-c.paintedAt>hh);s?this.#r(s):
a&&this.#s(a);for(let[c,l]of this.#t)e.shows(l,Ft*3)||this.#t.delete(c)}#r(t){let e=nt(Ft*this.#o,Ft*this.#o,{alpha:!1});e.setTransform(this.#o,0,0,this.#o,-t.x*
this.#o,-t.y*this.#o);let n={...t,pen:e,paintedAt:0,stained:!1};return this.#t.set(Hs(t),n),this.#s(n),n}#s(t){let{pen:e}=t;t.paintedAt=this.#i,t.stained=!1,this.
landscape.paintGround(e,this.terrain,t,Ft),this.#e=this.#e.filter(i=>this.#i-i.madeAt<i.seconds);for(let i of this.#e)Ws(t,i,i.reach)&&el(t,i,1-(this.#i-i.madeAt)/
i.seconds);let n=this.scenery.filter(i=>{let{body:r}=i.traits;return Ws(t,i,E(r)*1.2+8+ae(r)/2)});for(let i of n)Bo(e,i);for(let i of n)B(e,i,i.heading,()=>this.
landscape.paintScenery(e,i));this.#a(t)}#a({pen:t,x:e,y:n}){let{width:i,height:r}=this.terrain;e>0&&n>0&&e+Ft<i&&n+Ft<r||(t.save(),t.beginPath(),t.rect(e,n,Ft,Ft),
t.rect(0,0,i,r),t.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#ffc85770",t.lineWidth=2,this.landscape.
walled||t.strokeRect(-1,-1,i+2,r+2),t.restore())}},Hs=({x:o,y:t})=>`${o} ${t}`;function Ws(o,t,e){let n=Ft/2;return Math.abs(t.x-o.x-n)<n+e&&Math.abs(t.y-o.y-n)<
n+e}function tl({bounds:o},t){let e=i=>Math.floor((i-t)/Ft)*Ft,n=[];for(let i=e(o.top);i<o.bottom+t;i+=Ft)for(let r=e(o.left);r<o.right+t;r+=Ft)n.push({x:r,y:i});
return n}function el(o,t,e){o.stained=!0,B(o.pen,t,t.angle,()=>{o.pen.globalAlpha=e,t.paint(o.pen)})}var Pn=({look:o},t)=>o?.color||t;function ol(o,t){let{traits:e}=t,n=Pn(e,"#3a3238");B(o,t,0,()=>{e.area_effect?uh(o,t,e.area_effect.radius,n):e.teleporter?(v(o,
0,0,e.teleporter.radius+5,"#8a8798"),w(o,X,1.2),at(o,[1,7],()=>D(o,C,e.teleporter?.radius??0,X,10)),v(o,0,0,e.teleporter.radius,g(n,-.8))):e.look&&(y(o,0,2,30,28,
"#211c24c0",5),at(o,[7,4],()=>w(o,`${n}a0`,1.4)))})}function uh(o,{x:t,y:e},n,i){for(let[r,s]of[[1.5,-.7],[0,-.3],[-4,-.05]]){let a=ot(t,e);for(let c=0;c<9;c++){
let l=A(C,c/9*M,n*(.3+a()*.25));v(o,l.x,l.y,Math.max(1,n*(.36+a()*.14)+r),g(i,s))}}}function ji(o,t,e){let n=Pn(t,"#b6ff5c");if(t.teleporter){let{radius:r}=t.teleporter;
N(o,.55+Math.sin(e*3)*.15,()=>Q(o,C,r*1.9,n));for(let s=0;s<5;s++){let a=1-(e*.6+s/5)%1;B(o,C,e*3+s*2.4,()=>D(o,C,r*a,g(n,.7),.4+a*1.4,.45))}}if(!t.area_effect)
return;let{radius:i}=t.area_effect;t.lifetime&&N(o,.5,()=>Q(o,C,i*1.25,n));for(let r=0;r<7;r++){let s=e*.8+r/7,a=ot(Math.floor(s),r),c=A(C,a()*M,a()*i*.7);N(o,1-
(s%1)**3,()=>D(o,c,.5+s%1*3,g(n,.6),.9))}}function ph({pickup:o,explodes:t,releases:e},n){let i=o?.modifiers?.[0]??o?.gives?.[0]?.kind;return i?[n[i]?.look?.shape??
""].find(r=>r in eo)??"gadget":o?.repair?"cross":t||e?"poison":"mystery"}function Ni(o,t,e,n){let[i,r]=[Pn(t,"#c9a24a"),ph(t,e)];N(o,.3+Math.sin(n*4)*.1,()=>Q(o,
C,24,i)),Y(o,0,10,10,3.2,un),o.translate(0,Math.sin(n*3)*1.3-1),W(o,0,-7.5,18,6,g(i,.25),1.2),W(o,0,1.5,18,15,g(i,-.18),1.2);for(let s of[-1,1])y(o,s*7.4,-.6,2.2,
18.6,"#2b2130a0");o.translate(0,1.5),eo[r]?.(o,r==="cross"&&!t.pickup?.up_to?"#e0362c":"#fffbe8")}function _i(o,t,e){let n=Pn(t,"#b6ff5c");N(o,.55,()=>Q(o,C,t.sight?
34:18,n));for(let i=0;i<6;i++){let[r,s]=[((i>>1)-1)*3.2,i%2?1:-1];F(o,{x:r,y:0},{x:r*1.5+Math.sin(e/3+i*2.1)*2,y:s*7.4},X,1.1)}for(let i of[-1,1])F(o,{x:6,y:i},
{x:11,y:i*3.6},g(n,.5),.7);L(o,5.2,0,2.8,2.8,g(n,-.45)),L(o,-1,0,6.2,4.6,n);for(let i of[-4,-1.4,1.2])y(o,i,0,.6,7.4,g(n,-.4));Y(o,-1,-.8,3.6,1.5,"#ffffffb0")}function Hi(o,t,e,n){
let[i,r]=[E(t.body),t.look?.shape??""];Y(o,0,i*.7,i,i*.45,un);let s=Mn[r];if(s){s(o);let c=r==="bomb"?{x:5,y:-9}:r==="grenade"?{x:0,y:-5}:C,l=t.lifetime?.quietly?
e:"#ffb338";n&&Q(o,c,7,l),v(o,c.x,c.y,1.5,n?"#ffffff":l);return}let a=Pn(t,"#8a5a2b");o.scale(i/11,i/11),W(o,0,-1,20,22,a,6);for(let c of[-5,0,5])y(o,c,0,.6,19,
g(a,-.45));for(let c of[-4.5,6])y(o,0,c,19.6,2,"#3d414c");L(o,0,-10,8.4,3.4,g(a,.25)),t.explodes&&(o.translate(0,1),o.scale(.8,.8),eo.poison?.(o,"#ff6a4d"))}var me=24,gh=20,Tn=130,yh="#6d6a7c",bh={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},il=(o,t,e)=>bh[o.textureAt(t,e)??""]??"#625c58",nl=(o,t)=>`${Math.
round(o)} ${Math.round(t)}`,Ro=class{walled=!0;torches;masonry;#t;#e;constructor(t){let e=t.filter(({traits:n})=>n.opaque);this.#e=new Set(e.map(({x:n,y:i})=>nl(
n,i))),this.#t=t.filter(({traits:n})=>!n.body),this.masonry=t.filter(({traits:n})=>n.body).map(({x:n,y:i,heading:r,traits:s})=>{let a={...s.body,height:Math.min(
18,ae(s.body))};return{x:n,y:i,heading:s.opaque?0:r,traits:{...s,body:a}}}),this.torches=e.filter(n=>this.#o(n,0,1)&&Math.round((n.x+n.y*2)/48)%4===0).map(({x:n,
y:i,traits:r})=>({x:n,y:i+U(r.body).width/2-13}))}paintGround(t,e,n,i){let r=a=>Math.floor(a/me)-1,s=({x:a,y:c},l)=>Math.max(Math.abs(a-n.x-i/2),Math.abs(c-n.y-
i/2))<i/2+l;t.fillStyle="#2a2429",t.fillRect(n.x,n.y,i,i);for(let a=r(n.y);a*me<n.y+i+me;a++)for(let c=r(n.x);c*me<n.x+i+me;c++)vh(t,e,(c+.5)*me,(a+.5)*me);for(let a of this.#t)
s(a,128)&&ol(t,a);t.globalCompositeOperation="lighter";for(let{x:a,y:c}of this.torches.filter(l=>s(l,Tn+24))){let l=t.createRadialGradient(a,c+20,0,a,c+20,Tn);for(let[
d,f]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())l.addColorStop(d/3,f);t.fillStyle=l,t.fillRect(a-Tn,c,Tn*2,Tn+20)}t.globalCompositeOperation="\
source-over"}paintScenery(t,e){let{length:n,width:i}=U(e.traits.body),[r,s]=[ot(e.x,e.y),e.traits.look?.color||yh];if(!e.traits.opaque){y(t,0,0,n-2,i-2,g(s,-.55),
3),w(t,"#14111a",1.2),Vs(t,{x:0,y:-3},n-5,i-11,3,g(s,.08),r);return}let a=this.#o(e,0,1)?gh:0;if(y(t,0,0,n+.5,i+.5,g(s,-.85)),Vs(t,{x:0,y:-a/2},n,i-a,a?2:3,g(s,
-.7),r),a){Vs(t,{x:0,y:(i-a)/2},n,a,3,g(s,-.08),r),y(t,0,i/2-2.5,n,5,"#0c0a1040");for(let l=0;l<3;l++)Y(t,(r()-.5)*36,i/2-2,2+r()*5,2,"#55783a70")}let c=(l,d,f,h)=>{
y(t,l,d,f+1,h+1,"#14111a"),y(t,l,d,f,h,g(s,.12))};for(let l of[-1,1])this.#o(e,l,0)&&c(l*(n/2-2),-a/2,4,i-a);this.#o(e,0,-1)&&c(0,2-i/2,n,4),a&&c(0,i/2-a-1,n,4)}paintOverview(t,e){
let{cell:n,width:i,height:r}=e;for(let s=0;s<r;s+=n)for(let a=0;a<i;a+=n)y(t,a+n/2,s+n/2,n*1.5,n*1.5,g(il(e,a,s),.2));for(let{x:s,y:a,traits:c}of this.masonry){
let{length:l,width:d}=U(c.body);y(t,s,a,l+2,d+2,c.opaque?"#1b1822":"#4c4858")}for(let{x:s,y:a,traits:c}of this.#t)c.look?.color&&v(t,s,a,c.dispenser?9:20,c.look.
color)}#o({x:t,y:e,traits:n},i,r){let{length:s,width:a}=U(n.body);return!this.#e.has(nl(t+i*s,e+r*a))}};function rl(o,{x:t,y:e},n){let i=dt(n*7,t+e);F(o,{x:t,y:e+
7},{x:t,y:e},"#2a1a10",2.6),y(o,t,e+1,5.5,2.4,"#17141c",1),N(o,.3+i*.2,()=>Q(o,{x:t,y:e-3},17,"#ff9a38")),Y(o,t+i-.5,e-4-i,3,4.6+i*1.6,"#ff7a22"),Y(o,t,e-2.6,1.7,
2.8+i,"#ffe9a0")}function Vs(o,t,e,n,i,r,s){let a=n/i;for(let c=0;c<i;c++){let l=c%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,
1];for(let[d,f]of l.slice(1).entries()){let h=l[d]??0,[u,p]=[t.x+(h+f-1)/2*e,t.y+(c+.5-i/2)*a];y(o,u,p,(f-h)*e-1,a-1,g(r,s()*.12-.08),1)}}}function vh(o,t,e,n){
let i=ot(e,n),r=Math.max(0,dt(e/110,n/110)-.6)*1.3,s=g(Oe(il(t,e,n),"#46602f",r),i()*.13-.1-dt(e/70+9,n/70)*.1),a=Pt(n,e)<.14?[-.25,.25].flatMap(u=>[-.25,.25].map(
p=>[u,p])):[[0,0]],c=me/Math.sqrt(a.length)-1.1;for(let[u,p]of a){let[x,q]=[e+u*me,n+p*me];y(o,x,q,c,c,g(s,.07),2),y(o,x+.4,q+.5,c-.8,c-1,s,2)}let l=()=>({x:e+(i()-
.5)*19,y:n+(i()-.5)*19});for(let u=0;u<4;u++){let p=l();v(o,p.x,p.y,.4+i()*.9,u%2?"#00000020":"#ffffff10")}let[d,f,h]=[i(),l(),l()];if(d<.13)F(o,f,h,"#1c171c70",
.7),F(o,h,{x:e+11,y:h.y+3},"#1c171c50",.6);else if(d<.142){let u={x:f.x+7,y:f.y+(h.y-f.y)/3};F(o,f,u,"#b9b09a",1.5);for(let p of[f,u])for(let x of[-1,1])v(o,p.x,
p.y+x,1.2,"#b9b09a")}}var wh=30,Lo=class{constructor(t,e){this.map=t;this.view=e;this.#t=nt(Math.ceil(t.width/t.mark_size),Math.ceil(t.height/t.mark_size))}map;view;#t;#e="";draw(t){
let e=this.view.having("chart.explored").map(s=>[s.get("chart.first"),s.get("chart.explored")]);if(e.length===0)return;let n=this.#t,{width:i,height:r}=n.canvas;
if(e.join()!==this.#e){this.#e=e.join(),n.fillStyle="#070b12",n.fillRect(0,0,i,r);for(let[s,a]of e)for(let c=0;c<wh;c++)a>>c&1&&n.clearRect((s+c)%i,Math.floor((s+
c)/i),1,1)}t.drawImage(n.canvas,0,0,i*this.map.mark_size,r*this.map.mark_size)}};var Wi="#b9a47c",Ds="#3a3734",Vi="#c9c6bd",Gs="#ff7a22",Di="#ffe3a0",$e=class{constructor(t,e){this.ground=t;this.camera=e}ground;camera;particles=new Co;muzzleFlash(t,e,n){
this.emit(t,{form:"flame",color:Di,seconds:.1,size:[n*6,n*8],angle:e}),this.emit(t,{form:"light",color:Gs,seconds:.14,size:[n*6,n*8],opacity:.7});for(let i=1.5;i<
n*1.2;i++){let r={angle:e+H(-.5,.5),speed:H(20,110),opacity:.4};this.emit(t,{form:"puff",color:Vi,seconds:H(.5,1),size:[n,n*3.5],...r})}}ricochet(t,e){e?(this.emit(
t,{form:"light",color:Di,seconds:.12,size:[6,10]}),this.burst(t,6,190,{form:"spark",color:Di,seconds:.3,size:[1.1,.5]})):(this.burst(t,3,35,{form:"puff",color:Wi,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(t,3,8))}explosion(t,e){let n=e;this.emit(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[n*.3,n*1.25],opacity:.6}),
this.burst(t,6,n*4.5,{form:"puff",color:Wi,seconds:.9,size:[n*.15,n*.4],opacity:.5}),this.burst(t,6,n*2.8,{form:"puff",color:Ds,seconds:1.5,size:[n*.3,n*.55],opacity:.6}),
this.burst(t,5,n*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[n*.3,n*.5]}),this.burst(t,4,n*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[n*.25,n*.42]}),
this.emit(t,{form:"light",color:Gs,seconds:.3,size:[n*.8,n*1.1],opacity:.55}),this.emit(t,{form:"light",color:Di,seconds:.15,size:[n*.4,n*.7]}),this.burst(t,12,
n*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(t,n*.55,24)}wreck(t,e){this.explosion(t,e*1.3),this.burst(t,14,e*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(t,4,50,{form:"puff",color:Ds,seconds:3.5,size:[e*.25,e*.7],opacity:.45}),this.burst(t,4,40,{form:"light",color:Gs,
seconds:2.5,size:[e*.25,2],opacity:.8})}smoulder(t){this.burst(t,1,25,{form:"puff",color:Ds,seconds:1.5,size:[3,11],opacity:.6})}exhaust(t){this.burst(t,1,10,{form:"\
puff",color:Vi,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(t,e){for(let n=0;n<3;n++){let i={angle:e+M/2+H(-.4,.4),speed:H(40,150),opacity:.5};this.emit(t,{
form:"puff",color:Vi,seconds:H(.5,.9),size:[3,10],...i})}}sear(t,e,n){this.emit(t,{form:"light",color:e,seconds:.35,size:[8+n*14,14+n*20]}),this.burst(t,4+n*8,240,
{form:"spark",color:e,seconds:.45,size:[1.3,.5]})}flourish(t,e){this.emit(t,{form:"wave",color:e,seconds:.5,size:[8,38]}),this.burst(t,8,110,{form:"light",color:e,
seconds:.6,size:[4,1]})}downwash(t,e){let n=H(0,M),i={form:"puff",color:Wi,seconds:.7,opacity:.25,angle:n,speed:70};this.emit(A(t,n,e),{...i,size:[4,10]})}shellSmoke(t,e){
this.emit(t,{form:"puff",color:Vi,seconds:.55,size:[e*.8,e*2],opacity:.28})}trackMarks(t){if(!this.camera.shows(t,300))return;let{length:e,width:n}=U(t.traits.body),
i=s=>{s.fillStyle="#2b211244";let[a,c]=t.traits.wheels?[4.5,n*.13]:[2.6,n*.23];for(let l of[-.39,.39])s.fillRect(-a/2,l*n-c/2,a,c)};if(this.ground.stain({x:t.x,
y:t.y,angle:t.heading,reach:n,seconds:14,paint:i}),Math.random()>.35)return;let r=A(t,t.heading,-e/2,n*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"puf\
f",color:Wi,seconds:.9,size:[4,11],opacity:.3})}scorch({x:t,y:e},n,i){let r=s=>{let a=ot(t,e),c={x:0,y:0};for(let l of[1.15,.85,.6]){let d=Array.from({length:26},
(f,h)=>A(c,(h+a())/26*M,n*l*(h%2?.55:.65+a()*.35)));K(s,d,"#24190f30")}v(s,n*.05,n*.06,n*.3,"#a8906440"),v(s,0,0,n*.27,"#17100a70")};this.ground.stain({x:t,y:e,
angle:0,reach:n*1.2,seconds:i,paint:r})}burst(t,e,n,i){for(let r=0;r<e;r++){let s=i.seconds*H(.6,1);this.emit(t,{...i,seconds:s,angle:H(0,M),speed:n*H(.3,1)})}}emit(t,e){
this.camera.shows(t,120)&&this.particles.add({...e,x:t.x,y:t.y})}};var xh=10,kh=256,Gi=class{constructor(t,e){this.terrain=t;let n=Math.max(8,Math.ceil(Math.max(t.width,t.height)/kh)),i=Math.ceil(t.width/n);this.cell=n,this.columns=
i,this.rows=Math.ceil(t.height/n),this.seen=new Float32Array(i*this.rows),this.#t=this.seen.map((r,s)=>t.heightAt((s%i+.5)*n,(Math.floor(s/i)+.5)*n)),this.#e=this.#t.
slice(),this.#o=this.#t.slice();for(let r of e)this.#n(this.#e,r)}terrain;cell;columns;rows;seen;#t;#e;#o;survey(t,e){this.seen.fill(0),this.#o.set(this.#e);for(let n of e)
this.#n(this.#o,n);for(let n of t){let i=(n.traits.sight?.range??0)/this.cell,r=Xe(n,this.terrain)+(n.traits.sight?.mast??0),s=Math.ceil(i*M*1.3);for(let a=0;a<
s;a++)this.#i(n.x/this.cell,n.y/this.cell,r,a/s*M,i)}}#n(t,e){if(!e.traits.opaque)return;let{cell:n,columns:i}=this,[r,s]=[E(e.traits.body),Xe(e,this.terrain)],
a=c=>Math.max(0,Math.floor((c-r)/n));for(let c=a(e.y);c<this.rows&&c*n<e.y+r;c++)for(let l=a(e.x);l<i&&l*n<e.x+r;l++){let d=c*i+l;Ce(e,{x:(l+.5)*n,y:(c+.5)*n})&&
(t[d]=Math.max(t[d]??0,s))}}#i(t,e,n,i,r){let{seen:s,columns:a,rows:c}=this,l=Math.cos(i),d=Math.sin(i),f=Number.NEGATIVE_INFINITY,h=1;for(let u=.5;u<r+2;u++){let p=Math.
floor(t+l*u),x=Math.floor(e+d*u);if(p<0||x<0||p>=a||x>=c)return;let q=x*a+p,I=this.#t[q]??0,j=this.#o[q]??0;j===I&&(h=Tt(-4,4,I+xh-n-f*u)),s[q]=Math.max(s[q]??0,
u<r-3?h:h*Tt(r+2,r-3,u)),f=Math.max(f,(j-n)/u)}}};var Mh=o=>Math.max(.1,o*.015),Ph=178,Fe=class{#t;#e;#o;#n;#i;#r=Number.POSITIVE_INFINITY;constructor(t,e){this.#t=new Gi(t,e);let{columns:n,rows:i,cell:r,seen:s}=this.#t;
this.#e=nt(n,i),this.#o=new ImageData(n,i),this.#n=s.slice(),this.#i=s.slice();for(let a=0;a<s.length;a++){let[c,l]=[a%n*r,Math.floor(a/n)*r],d=dt((c+l)/260,(l-
c)/170)*.65+dt(c/70,l/50)*.35;this.#o.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(t,e,n){let{seen:i,columns:r}=this.#t;this.#r+=n,this.#r>=Mh(t.length)&&(this.#r=
0,this.#t.survey(t,e),sl(i,this.#i,1,r),sl(this.#i,i,r,i.length));let s=St(9,n),a=this.#n,c=this.#o.data;for(let l=0;l<i.length;l++){let d=a[l]??0,f=(i[l]??0)-d,
h=d+(Math.abs(f)<.004?f:f*s);a[l]=h,c[l*4+3]=(1-h)*Ph}this.#e.putImageData(this.#o,0,0)}draw(t){let{columns:e,rows:n,cell:i}=this.#t;t.drawImage(this.#e.canvas,
0,0,e*i,n*i)}};function sl(o,t,e,n){for(let i=0;i<o.length;i+=n)for(let r=i,s=i+n;r<s;r++){let a=o[r-e<i?r:r-e]??0,c=o[r+e>=s?r:r+e]??0;t[r]=(a+(o[r]??0)+c)/3}}var Ui="#ff6a4d",Us="#ffd75e",Th=6,Sh=.4,$o=class{constructor(t){this.view=t;t.on("markCreate",e=>this.#t.set(e.id,this.#t.get(e.id)??{...e,strength:0}))}view;#t=new Map;#e=new Map;#o=0;light(t,{
x:e,y:n}){this.#e.set(t,{x:e,y:n,until:this.#o+Th})}update(t){this.#o+=t;for(let[e,n]of this.#t){let i=this.view.marks.has(e);n.strength=T(n.strength+(i?t:-t)/Sh),
!i&&n.strength===0&&this.#t.delete(e)}for(let[e,{until:n}]of this.#e)n<this.#o&&this.#e.delete(e)}draw(t,e=1){let n=this.#o*.8%1,i=(r,s,a,c)=>{t.globalAlpha=c*.3,
Q(t,r,s,a),t.globalAlpha=c*(1-n),D(t,r,s*(.2+n*.8),a,1.4*e),t.globalAlpha=c,v(t,r.x,r.y,2.6*e,a)};for(let r of this.#t.values())i(r,Math.max(r.size/2,10*e),Ui,r.
strength);for(let r of this.#e.values())i(r,22+14*e,Us,T(r.until-this.#o)),D(t,r,7*e,Us,1.4*e);t.globalAlpha=1}drawPointers(t,e,n){let{left:i,right:r,top:s,bottom:a}=e.
bounds,c=[...this.#e.values()].map(l=>({...l,team:Us}));for(let l of[...n,...c]){if(e.shows(l,10))continue;let d={x:T(l.x,i+12,r-12),y:T(l.y,s+12,a-12)};B(t,d,mt(
e,l),()=>{K(t,vt(7,7,bi),l.team??Ui),w(t,"#0b1018c0",1)})}}};var Ki=320,al="#0b1018",Fo=class{#t;#e=nt(Ki);#o;constructor(t,e,n,i){this.#o=Math.max(n.width,n.height)/Ki,Object.assign(t,{width:n.width/this.#o,height:n.height/
this.#o}),this.#t=At(t,{alpha:!1}),this.#t.scale(1/this.#o,1/this.#o),this.#e.scale(1/this.#o,1/this.#o),e.paintOverview(this.#e,n,i,this.#o*2)}draw({camera:t,fog:e,
chart:n,signals:i,pieces:r,own:s,outposts:a,crowds:c}){let[l,d]=[this.#t,this.#o];l.drawImage(this.#e.canvas,0,0,Ki*d,Ki*d),l.globalAlpha=.75,e.draw(l),l.globalAlpha=
1,n.draw(l);let{left:f,right:h,top:u,bottom:p}=t.bounds;y(l,t.x,t.y,h-f,p-u,"#ffffff10"),w(l,"#ffffff70",d*1.5);for(let{x,y:q,radius:I,color:j}of a)v(l,x,q,I,`${j}\
50`),w(l,j,d*1.5);for(let{x,y:q,size:I,friends:j,others:re}of c){let xe=ke=>I*Math.min(.3,.16*Math.sqrt(ke));j&&v(l,x-I/6,q,xe(j),wt),re&&v(l,x+I/6,q,xe(re),Ui)}
i.draw(l,d*1.3);for(let{x,y:q,team:I,entity:j,traits:re}of r){if(j===s?.entity)continue;if(!I){y(l,x,q,d*3,d*3,j.remembered?"#8794a3":"#ecd9a8");continue}let xe=j.
remembered?g(I,-.4):I,ke=Math.max(d*7,E(re.body)*2.2);re.orders||re.walker?v(l,x,q,d*4.5,xe):y(l,x,q,ke,ke,xe),w(l,s&&j.seat===s.entity.seat?"#ffffff":al,d*1.5)}
s&&B(l,s,s.heading,()=>{K(l,vt(10*d,10*d,bi),"#ffffff"),w(l,al,d*1.5)})}};var Io=class{constructor(t){this.battle=t;let{terrain:e,scene:n,team:i}=t,r=n.map.places?.find(s=>s.use==="spawn"&&s.team===i);this.at=r??{x:e.width/2,y:e.height/
2}}battle;at;#t;update(t,e){let{battle:n}=this,i=Nt(n)?[]:e.filter(({entity:s})=>s.kind.traits.controls&&(ut(n)||s.team===n.team)),r=t??i.find(({entity:s})=>s===
this.#t)??i[0];this.#t=r?.entity,this.at=r??this.at}};var cl=[..."1234567890-="],Oh=[...cl.slice(0,10).map(o=>`Digit${o}`),"Minus","Equal"],Ch=90,No=o=>o.kind.traits.arsenal?.weapons[o.get("arsenal.selected")]??"",
jo=class{constructor(t,e,n=O){this.battle=t;this.iconOf=n;e.on("event",({name:i,values:{slot:r=0}})=>{i==="empty"&&this.#e[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=m("div","arsenal");#t=m("b","");#e=[];#o;#n=0;actionFor(t){if(this.element.hidden)return;let{controls:e}=this.
battle,n=Oh.indexOf(t);if(this.#e[n])return()=>e.command("select",{weapon:n});if(!(t!=="WheelUp"&&t!=="WheelDown"))return()=>{performance.now()-this.#n<Ch||(this.#n=
performance.now(),e.command("cycle",{step:t==="WheelUp"?-1:1}))}}update(t){if(this.element.hidden=!t?.kind.traits.arsenal,!t?.kind.traits.arsenal)return;let{traits:e}=t.
kind;e!==this.#o&&this.#i(e),S(this.#t,O(No(t)));for(let[n,{card:i,count:r,bar:s,item:a}]of this.#e.entries()){let[c,l]=[t.get(`inventory.${a}.count`),e.inventory?.
items[a]?.most];i.ariaPressed=String(n===t.get("arsenal.selected")),i.classList.toggle("spent",l!==void 0&&c===0),S(r,l?String(c):"\u221E"),et(s,l?T(c/l):1)}}#i(t){
let{catalog:e,controls:n}=this.battle;this.#o=t,this.#e=(t.arsenal?.weapons??[]).map((i,r)=>{let[s,a]=[m("b","ammo"),m("div","bar")],l=R("card",()=>n.command("s\
elect",{weapon:r}),m("kbd","",cl[r]??""),this.iconOf(i),s,a);l.title=O(i),l.dataset.kind=i;let d=t.inventory?.items.findIndex(({kind:f})=>f===e[i]?.hand_weapon?.
ammunition);return{card:l,count:s,bar:a,item:d??-1}}),this.element.replaceChildren(this.#t,m("div","cards panel",...this.#e.map(({card:i})=>i)))}};var Sn=o=>o.kind.traits.modifiable?.by.filter((t,e)=>o.get("modifiable.active")>>e&1)??[],_o=class{constructor(t,e,n=()=>m("i","")){this.battle=t;this.view=e;this.
iconOf=n}battle;view;iconOf;element=m("div","modifiers");#t=new Map;update(t){let e=t?Sn(t):[];for(let[n,{chip:i}]of this.#t)i.hidden=!e.includes(n);for(let n of e){
let{left:i,bar:r}=this.#t.get(n)??this.#e(n),s=t?.get(`modifiable.${t.kind.traits.modifiable?.by.indexOf(n)}.until`)??0,a=Math.max(0,this.view.secondsUntil(s));
S(i,String(Math.ceil(a))),et(r,a/(this.battle.catalog[n]?.modifier?.lasts??1))}}#e(t){let[e,n]=[m("span",""),m("div","bar")],i=m("div","panel",this.iconOf(t),m(
"b","",O(t)),e,n);return this.element.append(Xt(i,this.battle.catalog[t]?.look?.color||"#ffc857")),this.#t.set(t,{chip:i,left:e,bar:n}),{left:e,bar:n}}};var Eh=140,Ah=60,Ie=({traits:o})=>!!o.controls,Yi=class{constructor(t,e){this.battle=t;this.view=e;e.on("remove",n=>{let i=this.#t.get(n);i&&this.gone.push(i),this.#t.
delete(n)}),e.on("tick",()=>e.cut&&this.#t.clear())}battle;view;#t=new Map;gone=[];get all(){return[...this.#t.values()]}get own(){return this.all.find(({entity:t})=>t.
get("controls.driven"))}get steered(){return this.all.find(({entity:t,traits:e})=>e.leash&&t.seat===this.battle.seat)}move(t){this.gone=[];for(let e of this.view.
entities.values()){let n=e.kind.traits.shot?void 0:on(this.view,e,this.battle.terrain);if(!n)continue;let i=this.#t.get(e)??this.#e(e,n),r=z(i,n);if(t>0&&r<Ah){
let s=a=>Z(i.pace[a],(n[a]-i[a])/t/Eh,St(14,t));i.pace={x:s("x"),y:s("y")},i.walked+=r}i.recoil*=1-St(12,t),i.unhurt+=t,Object.assign(i,{x:n.x,y:n.y,heading:st(
e.get("body.heading"))})}}#e(t,e){let n=t.team<0?void 0:pt(this.battle,t.team),i={health:t.get("health.points"),shots:t.get("arsenal.shots"),held:No(t)},r={heading:0,
walked:0,pace:C,recoil:0,unhurt:Number.POSITIVE_INFINITY},s={...e,...r,...i,entity:t,team:n,traits:t.kind.traits};return this.#t.set(t,s),s}};var ll=[P("noise",500,2200,.16,.16),P("triangle",1900,1700,.04,.08)],dl=[P("sine",190,70,.12,.3)],Ks={pistol:[P("noise",6500,500,.11,.28),P("square",520,110,.06,
.08)],rifle:[P("noise",4800,700,.07,.22),P("sawtooth",260,90,.05,.09)],shotgun:[P("noise",5200,140,.36,.5),P("sine",150,45,.2,.35),P("square",380,170,.04,.06,.42)],
rocket_launcher:[P("noise",500,3800,.5,.32),P("sine",120,50,.18,.3)],grenade:ll,remote_bomb:[...ll,P("sine",1560,1560,.06,.1,.2)],bomb:[...dl,P("noise",9e3,6e3,
1.4,.07)],mine:[...dl,P("square",1250,1250,.04,.05,.7)],phase_gun:[P("sine",280,2300,.24,.2),P("triangle",1700,210,.3,.13)],louse_launcher:[P("sine",140,620,.12,
.3),P("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[P("noise",3e3,9e3,.13,.2)],ricochet:[P("triangle",2700,1300,.06,.04)],leave:[P("sine",1400,160,.3,.16)],arrive:[
P("sine",200,1500,.26,.16),P("triangle",1500,2200,.2,.07,.16)],crate:[P("noise",1700,300,.08,.22),P("triangle",240,150,.08,.15)],boon:[523,784,1047].map((o,t)=>P(
"square",o,o,.12,.05,t*.06)),bane:[330,262,185].map((o,t)=>P("sawtooth",o,o*.9,.2,.09,t*.12)),wild:[0,.07,.14].map(o=>P("sawtooth",1700,3300,.07,.09,o)),skitter:[
P("square",3400,2300,.018,.035)],step:[P("noise",700,160,.05,.06)],draw:[P("square",700,320,.03,.05),P("square",1e3,520,.03,.04,.05)],hit:[P("triangle",1250,1050,
.06,.13)],empty:[P("square",1400,500,.03,.1)]},Ji=class{constructor(t){this.sound=t}sound;play(t,e){this.#t(Ks[t],e)}shot(t,e){this.#t(Ks[t]??Ks.pistol,e)}blast(t,e){
let n=T(t/130,.3),i=(r,s)=>P("noise",1500,50,.3+n,n*r,s);this.#t([i(.8,0),i(.25,.17),P("sine",85,26,.25+n*.5,n*.7)],e)}yelp(t){let e=H(520,760);this.#t([P("sawt\
ooth",e,e*.55,.12,.09)],t)}death(t){let e=H(800,1150);this.#t([P("sawtooth",e,130,.5,.13),P("noise",1100,120,.22,.35)],t)}#t(t,e){for(let n of t)this.sound.play(
n,e)}};var On="#6fae2e",fl="#c38bff",qh=44,Qi=class{constructor(t,e,n,i){this.seat=t;this.cast=e;this.effects=n;this.ground=i;this.#t=new Ji(t.sound),t.view.on("event",
r=>this.#o(r))}seat;cast;effects;ground;floaters=new ze;#t;#e=0;update(t){let{own:e,all:n}=this.cast,i=s=>Math.random()<t*s;for(let s of n){let{entity:a,traits:c}=s,
[l,d]=[a.get("health.points"),a.get("arsenal.shots")];d!==s.shots&&this.#i(s,s===e),l<s.health&&this.#r(s),s===e&&No(a)!==s.held&&this.#t.play("draw"),Object.assign(
s,{health:l,shots:d,held:No(a)});let f=c.louse?[c]:Sn(a).map(h=>this.seat.battle.catalog[h]);for(let h of f.map(u=>u?.look?.color||"#ffffff").filter(()=>i(22))){
let u=A(s,H(0,M),H(0,c.louse?3:11));this.effects.emit(u,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-M/4,speed:c.louse?0:70})}c.louse&&i(9)&&this.#t.play(
"skitter",s)}if(!e)return;let r=Math.floor(e.walked/qh);r>this.#e&&this.#t.play("step",e),this.#e=r}#o({name:t,values:e}){let[{effects:n},{camera:i,sound:r,battle:s},
a]=[this,this.seat,this.#t],{x:c=0,y:l=0,radius:d=0,amount:f=0,arrived:h=0,kind:u=-1}=e,p={x:c,y:l};switch(t){case"impact":d>0?(n.explosion(p,d*.7),a.blast(d,p),
i.shake(d/16*(1-z(p,r.listener)/400))):(n.ricochet(p,!0),a.play("ricochet",p));break;case"destroyed":this.#s(p);break;case"teleported":n.emit(p,{form:"wave",color:fl,
seconds:.45,size:h?[4,40]:[40,2]}),n.emit(p,{form:"light",color:fl,seconds:.5,size:[34,10]}),n.burst(p,12,170,{form:"spark",color:"#f3e2ff",seconds:.5,size:[1.4,
.5]}),a.play(h?"arrive":"leave",p);break;case"went_wild":n.flourish(p,"#ff5c4d"),a.play("wild",p);break;case"collected":n.burst(p,9,150,{form:"chip",color:"#b98\
a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",p);break;case"picked_up":this.#n(s.kinds[u]);break;case"hurt":i.shake(1+f/20);break;case"hit":case"empty":a.play(
t);break}}#n(t){if(!t)return;let{pickup:e,explodes:n,releases:i,look:r}=t.traits,s=e?.modifiers?.some(l=>this.seat.battle.catalog[l]?.modifier?.each?.damage),a=!!(n||
i||s),c=O(t.name.replace(/_crate$/,""))+(a?"!":"");this.floaters.add(this.seat.sound.listener,c,a?"#ff8d7a":g(r?.color||"#ffc857",.45)),this.#t.play(a?"bane":"b\
oon")}#i(t,e){let{catalog:n}=this.seat.battle,i=n[t.held]??{},[r,s]=[i.look?.shape??"",n[i.hand_weapon?.ammunition??""]],[a,c]=[A(t,t.heading,21),Math.min(1,i.hand_weapon?.
cooldown??0)];this.#t.shot(r,t),t.recoil=r in Mn?-4:2+c*3,s?.shot?.damage?(this.effects.muzzleFlash(a,t.heading,1.5+c*1.5),e&&this.seat.camera.shake(c*2.5)):s?.
look?.color&&this.effects.emit(a,{form:"light",color:s.look.color,seconds:.2,size:[8,16]})}#r(t){t.unhurt=0,Ie(t)&&(this.effects.burst(t,5,130,{form:"chip",color:On,
seconds:.5,size:[1.7,1]}),this.#a(t,7),this.#t.yelp(t))}#s(t){let e=this.cast.gone.find(i=>Ie(i)&&z(i,t)<30),n=e?[On,On,e.team??On,"#f1e8cf"]:["#8a5a2b","#3d414\
c"];for(let i of n)this.effects.burst(t,6,260,{form:"chip",color:i,seconds:1.8,size:[2.8,2]});e&&(this.effects.burst(t,5,70,{form:"puff",color:On,seconds:.6,size:[
6,16],opacity:.6}),this.#a(t,22),this.#t.death(t))}#a({x:t,y:e},n){let i=r=>{let s=ot(t,e);for(let a=0;a<n;a++){let c=s(),l=A(C,s()*M,c*n);v(r,l.x,l.y,.6+(1-c)*
n*.3,"#4a7d1c90")}};this.ground.stain({x:t,y:e+6,angle:0,reach:n*1.4,seconds:30,paint:i})}};var Xi=class{constructor(t,e){this.seat=t;this.cast=e}seat;cast;draw(t,e){let n=({y:r,traits:s})=>s.area_effect?-1:r,{own:i}=this.cast;t.lineJoin="round",i&&(Y(
t,i.x,i.y+10,14,6.5,"#ffffff14"),w(t,"#ffffffa0",1));for(let r of this.#o().sort((s,a)=>n(s)-n(a)))B(t,r,r.traits.louse?r.heading:0,()=>{r.entity.remembered&&(t.
globalAlpha=.5),this.#t(t,r,e)})}drawLabels(t){for(let{entity:e,traits:n,x:i,y:r,health:s,team:a="#e6dfc8"}of this.#o().filter(Ie)){let c=(l,d)=>y(t,i-13*(1-l),
r-28,26*l,2.2,d,1);y(t,i,r-28,28,4,"#0b1018d0",2),c(qt(e),a),c(T(s/(n.health?.points??s)-1),"#ffffff"),!(e.seat<0||e.get("controls.driven"))&&ht(t,gt(this.seat.
battle,e.seat),{x:i,y:r-33},g(a,.4),80)}}drawSights(t,e,n){let{view:i,battle:r}=this.seat,s=r.catalog[e.held]?.hand_weapon;if(!s)return;let a=i.secondsUntil(e.entity.
get("arsenal.ready_at"));if(D(t,n,8,a>0?"#ffc857":"#ffffffb0",1.4,T(1-a/s.cooldown)),!s.throw)return;let c=A(e,mt(e,n),Math.min(s.range,z(e,n))),l=r.catalog[s.ammunition]?.
explodes?.radius??10;at(t,[4,6],()=>D(t,c,l,"#ffffff48",1))}#t(t,e,n){let{entity:i,traits:r,team:s="#ff5c4d"}=e,{catalog:a}=this.seat.battle,c=this.#e(i);if(Ie(
e)){for(let d of Sn(i))N(t,.5+Math.sin(n*9)*.15,()=>Q(t,C,27,a[d]?.look?.color||"#ffffff"));let l=a[e.held]?.look?.shape;Be(t,{...e,color:s,seat:Math.max(0,i.seat),
weapon:l,wincing:e.unhurt<.09})}else if(r.louse)_i(t,r,e.walked),e.team&&c!==void 0&&B(t,C,-e.heading,()=>D(t,C,14,s,1.5,c));else if(r.pickup)Ni(t,r,a,n+i.id);else if(!r.
body)N(t,(c??1)*3,()=>ji(t,r,n));else{if(c!==void 0&&r.explodes){let{radius:d}=r.explodes;N(t,(1-c)*.7,()=>at(t,[5,5],()=>D(t,C,d,"#ff6a4d",1.2)))}let l=c===void 0?
n*1.2:(1-c)**2*9;Hi(t,r,s,l%1<.35)}}#e(t){if(t.has("lifetime.ends_at"))return T(this.seat.view.secondsUntil(t.get("lifetime.ends_at"))/(t.kind.traits.lifetime?.
after??1))}#o(){return this.cast.all.filter(t=>this.seat.camera.shows(t,60))}};function ml(o,t,e,n,i){let{shape:r,color:s}=e.kind.traits.look??{},a=s||"#ffe9a8",c=Qt(t,e),l=Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),d=(f,h,u)=>N(
o,h,()=>F(o,Qt(t,e,f),c,a,u));if(r==="rocket")i>0&&n.exhaust(Qt(t,e,.03)),B(o,c,l,()=>{Q(o,{x:-9,y:0},H(9,13),a),F(o,C,{x:-H(13,19),y:0},"#ffe9a0",2.4),it(o,"#e\
8552f",[-7,-4.4],[-2,0],[-7,4.4]),W(o,-1,0,10,4.2,"#e9e4d6"),it(o,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){d(.09,.3,4),Q(o,c,13,a);for(let f of[
0,.025,.05])N(o,1-f*15,()=>D(o,Qt(t,e,f),4+f*70,"#f3e2ff",1));v(o,c.x,c.y,2,"#ffffff")}else if(r==="dart")d(.06,.35,1),B(o,c,l,()=>it(o,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let f=r==="pellet"?1.1:1.7;d(.05,.25,f),d(.018,.9,f*1.2),v(o,c.x,c.y,f,"#ffffff")}}var zh=.1,Zi=class{constructor(t){this.seat=t;let{battle:e,view:n,camera:i}=t;this.cast=new Yi(e,n),this.#t=At(i.canvas,{alpha:!1}),this.#e=e.scenery.map(ko),this.#o=
new Ro(this.#e),this.#n=new fe(this.#o,e.terrain,this.#o.masonry),this.#i=new Fe(e.terrain,this.#e),this.#r=new $e(this.#n,i),this.#s=new Qi(t,this.cast,this.#r,
this.#n),this.#a=new Xi(t,this.cast),this.#c=new Io(e),this.#l=new $o(n),this.#f=new Lo(e.scene.map,n),this.#d=new Fo(b("minimap"),this.#o,e.terrain,this.#e)}seat;cast;#t;#e;#o;#n;#i;#r;#s;#a;#c;#l;#f;#d;#m=0;#h=0;update(t){
let{battle:e,camera:n,sound:i,input:r}=this.seat;this.#m+=t,this.cast.move(t);let{own:s,steered:a,all:c}=this.cast;this.#c.update(a??s,c),i.listener=this.#c.at,
n.lead(this.#c.at,r.pointer,s&&!a?.3:0,e.terrain,t),s&&!a&&!e.watched&&(s.heading=mt(s,r.pointer)),this.#r.particles.update(t),this.#s.update(t),this.#l.update(
t);let l=c.filter(({entity:d,traits:f})=>f.sight&&d.team===e.team);ut(e)||this.#i.update(l,[],t)}draw(t){let[{camera:e,input:n,view:i},{own:r,steered:s,all:a},c]=[
this.seat,this.cast,this.#t];this.#n.draw(c,e,t),Ys(c,e,this.#o,this.#e,this.#m),this.#i.draw(c),this.#l.draw(c),this.#a.draw(c,this.#m),this.#r.particles.draw(
c);for(let f of i.having("projectile.x"))ml(c,i,f,this.#r,t);this.#a.drawLabels(c),this.#s.floaters.draw(c,t);let l=a.filter(Ie);if(r&&this.#l.drawPointers(c,e,
l),r&&!s&&!this.seat.battle.watched&&this.#a.drawSights(c,r,n.pointer),this.#m<this.#h)return;this.#h=this.#m+zh;let d={fog:this.#i,chart:this.#f,signals:this.#l};
this.#d.draw({camera:e,...d,pieces:l,own:s??r,outposts:[],crowds:i.crowds})}};function Ys(o,t,e,n,i){for(let r of e.torches)t.shows(r,20)&&rl(o,r,i);for(let r of n)
!r.traits.body&&t.shows(r,60)&&B(o,r,0,()=>ji(o,r.traits,i))}var je=48,Js=`
  ########################
  #......#.......#.......#
  #..##..#...##..........#
  #..##......##....###...#
  #........#.....###T#...#
  ####..#..#.............#
  #.....#........1...2...#
  #..#........#....l...###
  #..#..###...#.c....k...#
  #...........#...3.###..#
  #..##...#......~..#....#
  #..##...#..##..........#
  #..........##....#.....#
  ########################`.trim().split(/\s+/),tr=o=>({body:{circles:[{radius:o}]}}),hl={"#":{body:{length:je,width:je,height:je},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function ul(o){let t=At(o.canvas,{alpha:!1}),e=Js.flatMap((a,c)=>[...a].map(
(l,d)=>({sign:l,x:(d+.5)*je,y:(c+.5)*je}))),n=e.flatMap(({sign:a,x:c,y:l})=>hl[a]?[{x:c,y:l,heading:0,traits:hl[a]}]:[]),i=new ue((Js[0]?.length??0)*je,Js.length*
je,16,new Uint8Array,["dirt"]),r=new Ro(n);o.fit(),o.x=i.width/2+je,o.y=i.height/2,new fe(r,i,r.masonry).draw(t,o,0),Ys(t,o,r,n,1);let s={1:()=>Be(t,{traits:tr(
10),color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>Be(t,{traits:tr(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>Be(t,{traits:tr(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>_i(t,{sight:{range:0}},0),k:()=>Hi(t,{...tr(11),explodes:{radius:0,damage:0}},"",!1),c:()=>Ni(
t,{look:{color:"#3fc7b4"}},{},0)};for(let a of e)B(t,a,0,()=>s[a.sign]?.())}var er=class{constructor(t,e){this.battle=t;this.view=e;this.element.hidden=!0}battle;view;element=m("div","breeds panel");#t="";#e;get offersChoice(){return this.#i.
length>1}cycle(){let t=this.#i,e=t[(t.indexOf(this.#r??"")+1)%t.length];e&&this.#s(e)}update(t){this.#e=t?.kind.name??this.#e;let[e,n]=[this.#i,this.#r],i=[n,...e].
join();if(i===this.#t)return;this.#t=i;let r=e.map(s=>{let a=R("card",()=>this.#s(s),$i(s,this.battle.catalog),O(s));return a.dataset.kind=s,a.ariaPressed=String(
s===n),a});this.element.replaceChildren(m("span","caption","Next life \xB7 B"),m("div","cards",...r)),this.element.hidden=!this.offersChoice}get#o(){return this.
view.having("spawner.chosen")[0]}get#n(){return this.#o?.kind.traits.spawner?.units??[]}get#i(){let t=this.#o?.get("spawner.locked")??0;return this.#n.filter((e,n)=>!(t>>
n&1))}get#r(){let t=this.#n[(this.#o?.get("spawner.chosen")??0)-1];return t&&this.#i.includes(t)?t:this.#e}#s(t){this.battle.controls.command("choose",{vehicle:this.#n.
indexOf(t)})}};var pl=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],Bh=["B","the breed of your next life"],or=class{constructor(t,e){this.seat=t;this.cast=e;let{battle:n,view:i,panels:r}=t,s=c=>n.catalog[c]?.look??{};this.
arsenal=new jo(n,i,c=>gn(14,l=>Li(l,s(c).shape),.7)),this.#t=new _o(n,i,c=>{let{shape:l="",color:d}=s(c);return gn(6.5,f=>(eo[l]??eo.gadget)?.(f,d||"#ffc857"))}),
this.breeds=new er(n,i);let a=m("div","corner",this.#t.element,this.#i,this.breeds.element);Nt(n)&&r.append(this.help.element,a,this.arsenal.element,this.#r)}seat;cast;help=new qe(
()=>this.breeds.offersChoice?[...pl,Bh]:pl);breeds;arsenal;#t;#e=m("span","caption");#o=m("b","");#n=m("div","bar");#i=m("div","vitals panel",this.#e,this.#o,this.#n);#r=m(
"p","hint panel");update(){let{own:t,steered:e,all:n}=this.cast;this.breeds.update(t?.entity),this.help.update(),this.arsenal.update(t?.entity),this.#t.update(t?.
entity);let i=n.some(({entity:a,traits:c})=>c.remote&&a.seat===this.seat.battle.seat),r=e?"Steer the louse with the mouse, or W A S D":t&&i?"Right click to set \
off your remote bombs":"";if(S(this.#r,r),this.#r.hidden=!r,this.#i.hidden=!t,!t)return;let s=qt(t.entity);S(this.#e,O(t.entity.kind.name)),S(this.#o,String(t.health)),
et(this.#n,s),this.#n.dataset.state=t.health>(t.traits.health?.points??0)?"boosted":s<.35?"low":"sound"}};var Rh={...Bi,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},Lh={KeyQ:-1,KeyE:1},$h=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function Qs(o,t){let{health:e,walker:n,body:i}=t[o]??
{};return{Health:e?.points??0,Speed:n?.speed??0,Weight:i?.mass??0}}var gl={drawBackdrop:ul,measuresOf:Qs,killed:"fragged",zoom:1.3,blurbs:{brawl:"Every goblin f\
or itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:$i,factsOf:(o,t,e)=>wo(Qs(o,e),t.map(n=>Qs(
n,e))),open(o){let{scene:t,controls:e}=o.battle;bc(t.game,$h);let n=new Zi(o),i=new or(o,n.cast);return{bindings:{held:Rh,actionFor:s=>{let a=Lh[s];return a?()=>e.
command("cycle",{step:a}):s==="KeyB"?()=>i.breeds.cycle():s==="KeyH"?()=>i.help.toggle():i.arsenal.actionFor(s)}},frame(s){n.update(s),n.draw(s),i.update()}}}};var oo=o=>o.look?.color||"#ffc060",Ho=({shot:o,projectile:t,missile:e})=>!!(o&&!t&&!e);function Wt(o,t){let e=Mo(o.body);return(o.weapons?.slots??[]).flatMap((n,i)=>{
let{weapon:r,look:s}=t[n.weapon]??{},a=r&&t[r.ammunition];if(!r||!a)return[];let c={x:n.x*e,y:n.y*e,facing:st(n.facing),arc:st(n.arc)},l={name:n.weapon,shape:s?.
shape??"cannon",color:oo(a)};return[{index:i,trigger:n.trigger,weapon:r,ammunition:a,...c,...l}]})}var he=(o,{x:t,y:e})=>A(o,o.heading,t,e),no=({weapon:o,shape:t})=>T(
1.6+o.cooldown*2+(o.high_arc?2:0),1.6,5.5)*(t==="shotgun"?1.15:1);function nr(o,t,{index:e,weapon:n}){let i=c=>t.get(`weapons.${e}.${c}`),r=o.secondsUntil(i("re\
ady_at")),s=i("charging")?"charging":i("reloading")?"reloading":r>0?"cooling":"ready",a={charging:n.charge,reloading:n.reload,cooling:n.cooldown,ready:0}[s];return{
ammo:i("ammo"),state:s,progress:a?T(1-r/a):1}}var _="#0d1218",ir=M*.64;function Cn(o,{traits:t,heading:e},n){for(let i of Ze(t.body))B(o,i,-e,()=>n(i.radius))}function Fh({weapon:{barrels:o,spacing:t}}){return Array.from({length:o},(e,n)=>(n-(o-1)/2)*t)}function yl(o,t){let[e,n]=[t.weapon.barrel,no(t)];for(let i of Fh(
t)){if(t.shape==="launcher"){for(let r of[-1,1])v(o,e-2,i+r*n*.45,n*.45,"#e8523a");y(o,e*.2-1,i,e*1.6-2,n*2,"#56616a",1.2),w(o,_,.7),y(o,e*.6,i,1.4,n*2,"#e9d27a");
continue}if(y(o,e/2,i,e,n,"#465059"),w(o,_,.7),t.shape==="laser"){y(o,e/2,i,e,n*.35,t.color);for(let r of[.55,.72,.89])y(o,e*r,i,1.6,n+2.4,"#cfd8de",.6);continue}
y(o,e/2,i,e,n*.3,"#8e9aa3"),t.shape!=="machine_gun"&&(y(o,e-2,i,4,n+1.3,"#2d343b",.8),w(o,_,.6))}}var Ih=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],jh=[[.95,.7],
[.7,1],[-1.25,1]],Nh=[[1.25,.25],[-.3,.9],[-1,.5]],_h=new Map([["cannon",Ih],["howitzer",jh],["laser",Nh]]);function bl(o,t,e,n){let i=Math.hypot(t.x,t.y)>E(e.body)*
.45,r=U(e.body).width*(i?.12:.31),s=_h.get(t.shape);t.shape==="launcher"?(y(o,0,0,r*1.3,t.weapon.spacing*(t.weapon.barrels-1)+3,n,1.5),w(o,_,.7)):i||!s?(v(o,0,0,
r*.95,g(n,-.22)),w(o,_,.8),v(o,0,0,r*.66,g(n,.14)),y(o,r*.3,0,r*.25,r*.7,g(n,-.55),.4)):(y(o,r*1.1,0,r*.6,no(t)+3,g(n,-.45),1),w(o,_,.7),K(o,vt(r,r,s),g(n,-.22)),
w(o,_,.8),K(o,vt(r*.76,r*.72,s),g(n,.14)),v(o,-r*.28,-r*.1,r*.34,t.shape==="laser"?t.color:g(n,-.12)),w(o,g(n,-.6),.6))}var Xs="#16303f",vl="#fff3c0",En=3.6,An=o=>Oe(o,"#4c5a58",.3);function wl(o,{traits:t,rolled:e},n){let{length:i,width:r}=U(t.body),s=An(n);for(let l of[-1,1]){let d=l*
r*.38;y(o,0,d,i,r*.24,"#20252b",2),w(o,_,.8);for(let f=e-i/2+.8;f<i/2-.8;f+=En)y(o,f,d,1.2,r*.21,"#5c636a");y(o,-i*.02,l*r*.33,i*.66,r*.16,g(s,-.35),1)}K(o,vt(i,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),g(s,-.12)),w(o,_,.8),K(o,vt(i,r,[[.46,.19],[.3,.27]]),g(s,.2)),y(o,-i*.35,0,i*.17,r*.44,g(s,-.62),1);for(let l of[
-.4,-.35,-.3])y(o,i*l,0,.7,r*.38,g(s,-.15));for(let l of[-1,1])v(o,i*.42,l*r*.17,1.1,vl)}function xl(o,t,e,n,i,r){y(o,t,e,n,i,"#1a1e23",1.5),w(o,_,.7);for(let s=r-
n/2+.6;s<n/2-.4;s+=En)y(o,t+s,e,.9,i*.8,"#50575e")}function kl(o,{traits:t,rolled:e},n){let{length:i,width:r}=U(t.body);for(let a of[-.32,.32]){y(o,a*i,0,1.8,r*
.9,"#2d343b");for(let c of[-1,1])xl(o,a*i,c*r*.44,i*.3,r*.27,e)}K(o,vt(i,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),An(n)),w(o,_,.8),y(o,i*.36,0,i*.28,r*.12,
g(n,.6)),y(o,i*.15,0,i*.11,r*.44,Xs,1),y(o,-i*.47,0,i*.1,r*.72,g(n,-.3),.8),w(o,_,.7)}function Ml(o,{traits:t,rolled:e},n){let{length:i,width:r}=U(t.body),s=An(
n);for(let a of[-.35,-.11,.3])for(let c of[-1,1])xl(o,a*i,c*r*.44,i*.2,r*.22,e);y(o,-i*.16,0,i*.68,r*.8,g(s,-.4),1.5),w(o,_,.8),y(o,i*.34,0,i*.32,r*.84,s,3),w(o,
_,.8),y(o,i*.28,0,i*.15,r*.66,g(s,.25),1),y(o,i*.4,0,i*.08,r*.68,Xs,1);for(let a of[-1,1])v(o,i*.48,a*r*.28,1.1,vl)}function Pl(o,{traits:t,rolled:e},n){let{length:i,
width:r}=U(t.body);y(o,0,0,i*1.04,r,"#262c34",r*.4),w(o,_,.9),y(o,0,0,i*.92,r*.84,"#39424c",r*.34),w(o,"#7df0ff90",.8),K(o,vt(i,r,[[.47,.08],[.24,.32],[-.36,.34]]),
An(n)),w(o,_,.7);for(let a of[-1,1]){let[c,l,d]=[-i*.34,a*r*.25,r*.19];v(o,c,l,d,_),w(o,g(n,.3),1.1);let[f,h]=[Math.cos(e)*d*.8,Math.sin(e)*d*.8];F(o,{x:c-f,y:l-
h},{x:c+f,y:l+h},"#aab4bc",1.4)}}function Tl(o,{traits:t},e){let{length:n,width:i}=U(t.body),r=An(e);y(o,-n*.62,0,n*.1,i*.6,g(r,-.2),1),w(o,_,.7),K(o,vt(n,i,[[.52,
.08],[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),w(o,_,.8),y(o,n*.3,0,n*.26,i*.3,Xs,3),y(o,n*.32,-i*.05,n*.14,i*.06,"#9fd8f0",1);for(let a of[-1,1])
y(o,-n*.05,a*i*.2,n*.26,3,g(r,-.45),1.5);y(o,-n*.72,i*.1,n*.24,.9,"#c9d1d6")}function Sl(o,t){v(o,0,0,t,"#dfe8ee1c");for(let e=0;e<M;e+=M/4)o.beginPath(),o.lineTo(0,0),o.arc(0,0,t,e-.5,e),o.fillStyle="#10161c2c",o.fill(),F(o,C,A(C,e,t),"\
#161c22c0",1.4);v(o,0,0,2,_)}function Ol(o,{traits:t,team:e},n){let i=t.look?.color?n:e??n;if(!t.body)return;if(Ht(t.body)){let{length:c,width:l}=U(t.body);y(o,0,0,c,l,e??g(i,-.3),2),w(o,g(
i,-.75),1),y(o,0,0,c*.8,l*.75,i,1.5),v(o,c*.28,0,Math.min(c,l)*.1,g(i,.7));return}let r=Ze(t.body).sort((c,l)=>c.x-l.x),s=(c,l,d)=>{for(let{x:f,y:h,radius:u}of r)
v(o,f,h,Math.max(0,u*l+d),c)};s(_,1,1),s(e??g(i,-.22),1,0),s(i,1,e?-2.6:-1.4),s(g(i,.14),.55,0);let a=r.at(-1);if(!(!a||!(t.controls||r.length>1))){a.radius<Math.
max(...r.map(({radius:c})=>c))*.7&&v(o,a.x,a.y,a.radius,g(i,-.62));for(let c of[-1,1]){let[l,d,f]=[a.x+a.radius*.42,a.y+c*a.radius*.42,Math.max(1.8,a.radius*.24)];
v(o,l,d,f,"#ffffff"),w(o,_,.6),v(o,l+f*.3,d,f*.55,_)}}}function Cl(o,{traits:t,team:e},n){let i=E(t.body)*2,{length:r,width:s}=Ht(t.body)?U(t.body):{length:i,width:i},
a=Math.min(r/n.naturalWidth,s/n.naturalHeight),[c,l]=[n.naturalWidth*a,n.naturalHeight*a];e&&(y(o,0,0,c+4,l+4,`${e}70`,Ht(t.body)?3:i),w(o,e,1.4)),o.drawImage(n,
-c/2,-l/2,c,l)}function El(o,t,e){let{random:n}=t;Cn(o,t,i=>{let r=7+Math.floor(n()*3),s=n()*M,a=Array.from({length:r},(d,f)=>{let h=s+(f+n()*.5)/r*M,u=A({x:-i*.08,y:-i*.1},h,
i*(.42+n()*.25));return{angle:h,top:u,foot:A(C,h,i*(1+n()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];K(o,c,g(e,-.3)),w(o,g(e,-.7),1.2);for(let[d,
f]of a.entries()){let h=a[(d+1)%r]??f,u=Math.cos(f.angle+M/r/2-ir)*.36-.14;K(o,[f.foot,h.foot,h.top,f.top],g(e,u))}K(o,l,g(e,.05+n()*.1));for(let d=0;d<i/2;d++){
let{x:f,y:h}=A(C,n()*M,n()*i*.8);v(o,f,h,.4+n()*1.3,d%3?"#10182018":"#6f8f4550")}})}function Al(o,t,e){let{random:n}=t,i=Oe(e,"#9aa83a",n()*.3);Cn(o,t,r=>{let s=r+
4;v(o,0,0,s*.85,g(i,-.55));for(let a=0;a<4;a++){let c=A(C,ir,s*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:f,y:h}=A(c,(d+n())/l*M,s*(.72-a*.16)),u=s*(.3-a*.04+n()*
.08);v(o,f+.5,h+.7,u,"#06140c40"),v(o,f,h,u,g(i,a*.17-.34+n()*.08))}}})}function ql(o,{traits:t},e){let{length:n,width:i}=U(t.body),[r,s]=[n/2-2.4,i/2-2.4];y(o,
0,0,n,i,g(e,.12),1),w(o,g(e,-.75),.9),y(o,0,0,r*2,s*2,g(e,-.25)),w(o,g(e,-.55),.6);for(let a of[-.5,0,.5])y(o,0,s*a,r*2,.5,g(e,-.55));for(let a of[-1,1]){F(o,{x:-r,
y:s*a},{x:r,y:-s*a},g(e,-.5),3.2),F(o,{x:-r,y:s*a},{x:r,y:-s*a},g(e,.12),2.2);for(let c of[-1,1])y(o,(r+.8)*c,(s+.8)*a,3,3,"#454b52",.5)}}function zl(o,t,e){Cn(
o,t,n=>{v(o,0,0,n,g(e,.2)),w(o,g(e,-.75),.9),v(o,0,0,n*.8,g(e,-.1)),w(o,g(e,-.5),.8);let i=[0,1,2].map(r=>A(C,r/3*M,n*.5));K(o,i,"#f7cf4a"),v(o,0,0,n*.12,"#2025\
2b"),v(o,-n*.55,0,n*.13,"#d9dde0")})}function Bl(o,t,e){let{traits:n,random:i}=t;if(!Ht(n.body)){Cn(o,t,c=>{v(o,0,0,c,g(e,-.35)),w(o,g(e,-.7),.9),v(o,-c*.08,-c*
.1,c*.76,g(e,i()*.2-.05))});return}let{length:r,width:s}=U(n.body);y(o,0,0,r,s,g(e,-.5),1.5),w(o,g(e,-.75),.9);let a=Math.max(1,Math.round(s/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(r/12))+c%2,[d,f]=[(r-1)/l,(s-1)/a];for(let h=0;h<l;h++){let[u,p]=[(h+.5-l/2)*d,(c+.5-a/2)*f];y(o,u,p,d-.8,f-.8,g(e,i()*.28-.14),1)}}}
function Rl(o,{traits:t,heading:e,random:n},i){let{length:r,width:s}=U(t.body),a=Oe(i,"#6d6f78",n()*.55);y(o,0,0,r+2,s+2,g(a,-.7),1.5);for(let c of[-1,1]){let l=g(
a,Math.cos(e+c*M/4-ir)*.22-.1),[d,f]=[Math.ceil(s/11),Math.ceil(r/7)];y(o,0,c*s/4,r,s/2,g(l,-.35));for(let h=0;h<d*f;h++){let u=((h%f+.5)/f-.5)*r,p=(Math.floor(
h/f)+.5)/d/2*s*c;y(o,u,p,r/f-.5,s/d/2-.8,g(l,n()*.12-.06),.8)}}y(o,0,0,r,3,g(a,.2),1),w(o,g(a,-.6),.6),y(o,r*.27,-s*.2,10,10,"#9c958a",1),w(o,g(a,-.7),.8),y(o,r*
.27,-s*.2,5.5,5.5,"#1c1a19")}var rr=(o,t)=>Array.from({length:o},(e,n)=>A(C,(n+.5)/o*M,t));function Ll(o,{traits:t,team:e},n){let{length:i,width:r}=U(t.body),s=Math.min(i,r);y(o,0,0,i,r,g(n,
-.38),s*.16),w(o,g(n,-.78),1);for(let a of[-1,1])y(o,a*i*.44,0,i*.05,r*.4,"#12161b",1),y(o,0,a*r*.44,i*.4,r*.05,"#12161b",1);y(o,0,0,i*.76,r*.76,n,s*.1),w(o,g(n,
.25),.8);for(let a of[-1,1])y(o,-i*.28,a*r*.22,i*.1,r*.22,e??n,1);v(o,0,0,s*.22,g(e??n,-.15)),w(o,g(n,-.6),1),y(o,0,0,s*.2,s*.05,g(n,-.6),1)}function $l(o,{traits:t,
team:e},n){let i=E(t.body);K(o,rr(8,i*1.06),g(n,-.35)),w(o,_,.9),K(o,rr(8,i*.88),n);for(let{x:r,y:s}of rr(4,i*.8))v(o,r,s,i*.13,e??_);v(o,0,0,i*.62,g(n,-.6))}function Fl(o,{
traits:t,team:e},n){let i=E(t.body);v(o,0,0,i,g(n,-.3)),w(o,_,.9);for(let r of rr(3,i*1.1))F(o,C,r,"#2d343b",2.4),v(o,r.x,r.y,2,e??n);v(o,0,0,i*.45,e??n)}function Il(o,t){
o.beginPath(),o.ellipse(3,0,6,t,0,M/4,-M/4),o.closePath(),o.fillStyle="#e4e8ea",o.fill(),w(o,_,.8),F(o,C,{x:8,y:0},_,1.2)}function jl(o,{traits:t,team:e},n){let{
length:i,width:r}=U(t.body),s=Math.max(1,Math.round(r/16));for(let a=0;a<s;a++){let c=((a+.5)/s-.5)*r;y(o,0,c,i,r/s,g(n,-.3),1.5),w(o,_,.8),y(o,0,c,i*.5,r/s-2,g(
n,.2),1),y(o,0,c,i*.5,r/s/3,e??n)}}var Hh=(o,t,e)=>(t.team?jl:Bl)(o,t,e),qn=o=>({paint:(t,e,n)=>o(t,e,e.team??n),color:"#7d8a62"}),Wh=new Map([["tank",qn(wl)],["buggy",qn(kl)],["truck",qn(Ml)],["\
hovercraft",qn(Pl)],["helicopter",qn(Tl)],["rock",{paint:El,color:"#94938c"}],["tree",{paint:Al,color:"#3f7d3a"}],["house",{paint:Rl,color:"#b5593c"}],["crate",
{paint:ql,color:"#bd8a4a"}],["barrel",{paint:zl,color:"#c8452f"}],["wall",{paint:Hh,color:"#aaa291"}],["bunker",{paint:Ll,color:"#9a9d98"}],["turret",{paint:$l,
color:"#9a9d98"}],["mast",{paint:Fl,color:"#9a9d98"}]]),Nl=o=>Wh.get(o.look?.shape??"")??{paint:Ol,color:"#b5b09f"},zn=o=>o.look?.color||Nl(o).color;function Bn(o,t){
o.lineJoin="round";let e=Ii(t.traits);e?Cl(o,t,e):Nl(t.traits).paint(o,t,zn(t.traits))}var _l=3,Ne=class{#t=new Map;#e;#o;constructor(t,e){this.#o=Math.max(0,...Object.values(e).map(({weapon:n})=>n?.barrel??0)),this.#e=t*1.5}draw(t,e,n){this.#n(t,
e,n,n.tint??""),n.flash&&N(t,n.flash,()=>this.#n(t,e,n,"#ffffff"));let[i,r,s]=[e.traits.look?.shape,n.age??.1,E(e.traits.body)];i==="helicopter"&&B(t,e,r*23,()=>Sl(
t,s*1.3)),i==="mast"&&B(t,e,r*2,()=>Il(t,s*1.3))}drawShadow(t,e){this.#i(t,e.traits,"shadow","",e,e.heading,n=>{Bn(n,{traits:e.traits,heading:0,rolled:0,random:ot(
1,1)}),Zs(n,Le,"source-in")})}#n(t,e,{team:n,guns:i,driven:r=0},s){let{traits:a}=e,c=(h,u,p,x)=>this.#i(t,a,`${h} ${n}`,s,u,p,x),l=r/En,d=Math.floor((l-Math.floor(
l))*_l),f=()=>c(`body ${d}`,e,e.heading,h=>{Bn(h,{traits:a,team:n,heading:0,rolled:d/_l*En,random:ot(1,1)})});a.flight||f();for(let{mount:h,bearing:u,recoil:p=0}of[
...i].reverse()){let x=he(e,h),q=j=>yl(j,h),I=j=>bl(j,h,a,n??zn(a));!s&&!a.flight&&c(`shade ${h.index}`,{x:x.x+1.6,y:x.y+2},u,j=>{q(j),I(j),Zs(j,Le,"source-in")}),
c(`barrels ${h.index}`,A(x,u,-p),u,q),c(`housing ${h.index}`,x,u,I)}a.flight&&f()}#i(t,e,n,i,r,s,a){let{image:c,x:l,y:d}=this.#r(e,`${n} ${i} ${!!Ii(e)}`,i,a);B(
t,r,s,()=>{t.scale(1/this.#e,1/this.#e),t.drawImage(c,l,d)})}#r(t,e,n,i){let r=this.#t.get(t)??new Map,s=r.get(e);if(s)return s;let a=Math.ceil(Math.max(E(t.body)*
1.4+5,this.#o+4)*this.#e),c=nt(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),i(c),n&&Zs(c,n,"source-atop");let l=Vh(c);return this.#t.
set(t,r.set(e,l)),l}};function Zs(o,t,e){o.resetTransform(),o.globalCompositeOperation=e,o.fillStyle=t,o.fillRect(0,0,o.canvas.width,o.canvas.height)}function Vh(o){
let t=o.canvas.width,{data:e}=o.getImageData(0,0,t,t),[n,i,r,s]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)e[c*4+3]&&(n=Math.min(n,c%t),r=Math.max(r,c%t),i=Math.min(
i,Math.floor(c/t)),s=Math.max(s,Math.floor(c/t)));let a=nt(r-n+3,s-i+3);return a.drawImage(o.canvas,1-n,1-i),{image:a.canvas,x:n-1-t/2,y:i-1-t/2}}var _e=160,Hl=-.6;function Wo(o,t){let e=t[o]??{},n=_e/2/Math.max(e.orders?27:20,E(e.body)*1.05),i=nt(_e);i.setTransform(n,0,0,n,_e/2,_e/2);let r=Wt(e,t).map(a=>({
mount:a,bearing:Hl+a.facing})),s=()=>{i.clearRect(-_e,-_e,_e*2,_e*2),new Ne(n,t).draw(i,{...C,heading:Hl,traits:e},{team:wt,guns:r})};return s(),Zc(e,s),i.canvas}function Vl(o,t,e,n){let[i,r]=[o*.8+t*.6,t*.8-o*.6],s=dt(i/7,r/7)*.45+dt(o/19,t/19)*.55;return{x:o,y:t,height:e,slope:n,fine:s,broad:dt(i/70,r/70)*.7+s*.3}}function He(o,t,e){
return e===0?o:[Z(o[0],t[0],e),Z(o[1],t[1],e),Z(o[2],t[2],e)]}var Dh=[84,132,68],Gh=[132,158,80],Uh=[184,172,108],Kh=[206,194,164],Yh=[62,108,62],Jh=[150,126,88],
Qh=[156,138,104],Dl={color({x:o,y:t,height:e,slope:n,fine:i,broad:r}){let s=e+(i-.5)*22,a=He(Dh,Gh,Tt(5,65,s));return a=He(a,Uh,Tt(60,120,s)),a=He(a,Kh,Tt(115,175,
s)),a=He(a,Yh,Tt(.5,.85,r)*.4),a=He(a,Jh,Tt(.68,.8,dt((o+t)/155+40,(t-o)/155)*.72+i*.28)*.5),He(a,Qh,Tt(.75,1.15,n+(i-.5)*1.1)*.55)},grass:1,pebbles:.06};function Vo(o,t,e,n){
return{color:({broad:i})=>He(o,t,Tt(.25,.8,i)),grass:e,pebbles:n}}var Xh=new Map([["grass",Dl],["dirt",Vo([170,148,100],[140,128,82],.3,.16)],["rock",Vo([164,158,
144],[130,128,120],.03,.4)],["sand",Vo([218,194,138],[196,168,114],.04,.04)],["mud",Vo([118,96,66],[86,74,56],.12,.03)],["road",Vo([128,124,118],[112,110,106],0,
.12)],["snow",Vo([222,228,234],[198,208,222],0,.01)]]),sr=o=>Xh.get(o??"")??Dl;function Gl(o,t){let{cell:e}=o,[n,i]=[Math.floor(t.x/e),Math.floor(t.y/e)],[r,s]=[
t.x/e-n,t.y/e-i],a=o.textureAt(t.x,t.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let u=-1;u<=1;u++){let p=o.textureAt(t.x+u*e,t.y+h*e);p!==a&&(c=p,l+=Wl(r,u)*Wl(s,
h))}let d=sr(a).color(t);if(c===a)return d;let f=(t.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return He(d,sr(c).color(t),Tt(.15,.85,l+f))}function Wl(o,t){return t<
0?(1-o)**2/2:t>0?o**2/2:.5+o*(1-o)}var Ul=16;function Zh(o,t,e,n,i){let r=new Float32Array(i*i),s=[-.3,.3].map(a=>a*o.cell);for(let a=0;a<r.length;a++){let c=0;for(let l of s)for(let d of s)c+=o.
heightAt(t+a%i*n+l,e+Math.floor(a/i)*n+d);r[a]=c/4}return{x:t,y:e,step:n,count:i,at:(a,c)=>r[c*i+a]??0}}function tu(o,t,e,n,i,r){let s=Vl(t,e,n,Math.hypot(i,r)),
a=Gl(o,s),c=Math.tanh((i*.63+r*.77)*1.7)+(s.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function Kl(o,t,e,n,i){let r=Math.ceil(n/i)+5,s=Zh(t,e.x-2*i,e.y-2*i,i,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let f=(s.at(d+1,l)-s.
at(d-1,l))/(2*i),h=(s.at(d,l+1)-s.at(d,l-1))/(2*i),u=tu(t,s.x+d*i,s.y+l*i,s.at(d,l),f,h);a.data.set(u,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}let c=nt(r);return c.putImageData(
a,0,0),o.drawImage(c.canvas,s.x-i/2,s.y-i/2,r*i,r*i),s}function eu(o,{x:t,y:e,step:n,count:i,at:r}){let s=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((r(c,l)+.37)/Ul);o.beginPath();for(let c=0;c<i-1;c++)for(let l=0;l<i-1;l++){let d=0;for(let[f,h,u,p]of s){let x=a(l+f,c+h),q=a(l+u,c+p);if(x===q)continue;
let I=r(l+f,c+h),j=T((Math.max(x,q)*Ul-.37-I)/(r(l+u,c+p)-I));o[d++%2?"lineTo":"moveTo"](t+(l+Z(f,u,j))*n,e+(c+Z(h,p,j))*n)}}w(o,"#2a24103a",.75)}function ou(o,t,e,n){
let i=ot(e.x,e.y);for(let r=0;r<n*n/150;r++){let s=e.x+2+i()*(n-4),a=e.y+3+i()*(n-4),c=i(),l=sr(t.textureAt(s,a));if(c<l.pebbles){let d=.4+i()*.8;v(o,s+.4,a+.5,
d,"#141c2040"),v(o,s,a,d,"#d6d0bc90")}else i()<l.grass&&nu(o,s,a,c,i)}}function nu(o,t,e,n,i){if(n>.9&&dt(t/60,e/60)>.68)v(o,t,e,.7,n>.95?"#fff6d8c0":"#f5d45cc0");else if(n>
dt(t/45+9,e/45)){o.beginPath();for(let r of[-1,0,1])o.moveTo(t+r*.6,e),o.lineTo(t+r*1.6,e-1.5-i()*1.5);w(o,i()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var ta=null;function iu(o){
if(!ta){let t=new ImageData(128,128);for(let n=0;n<t.data.length;n+=4)t.data.fill(Math.random()<.6?0:255,n,n+3),t.data[n+3]=Math.random()*13;let e=nt(128);e.putImageData(
t,0,0),ta=o.createPattern(e.canvas,"repeat")}o.save(),o.resetTransform(),o.fillStyle=ta??"transparent",o.fillRect(0,0,o.canvas.width,o.canvas.height),o.restore()}
var Rn={paintGround(o,t,e,n){eu(o,Kl(o,t,e,n,3.2)),iu(o),ou(o,t,e,n)},paintScenery(o,t){Bn(o,{...t,rolled:0,random:ot(t.x,t.y)})},paintOverview(o,t,e,n){Kl(o,t,
C,Math.max(t.width,t.height),n);for(let i of e){let{length:r,width:s}=U(i.traits.body),a=Ht(i.traits.body)?0:s/2;B(o,i,i.heading,()=>y(o,0,0,r,s,g(zn(i.traits),
-.3),a))}}};var Do=2048,Yl=16,ar={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},ru={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},cr=[{x:1370,y:1030,heading:-2.5,traits:ar},{x:1350,y:1140,heading:-2.3,
traits:ar},{x:1465,y:1010,heading:-2.6,traits:ar}];function su(){let o=Do/Yl,t=Uint8Array.from({length:o*o},(e,n)=>{let[i,r]=[n%o,Math.floor(n/o)];return Tt(.25,
1,dt((i+r)/24,(r-i)/24+3)*.75+dt(i/8,r/8)*.25)*170});return new ue(Do,Do,Yl,t)}function au(){let o=ot(3,5);return Array.from({length:900},(t,e)=>{let n={circles:[
{radius:10+o()*9}],height:34},i={look:{shape:e%6?"tree":"rock"},body:n,opaque:{}};return{x:o()*Do,y:o()*Do,heading:o()*M,traits:i}}).filter(t=>dt(t.x/170,t.y/170)>
.45&&cr.every(e=>z(e,t)>80))}function Jl(o,t){let e={...ru,...t},n=At(o.canvas,{alpha:!1}),[i,r]=[su(),au()],[s,a]=[new fe(Rn,i,r),new Fe(i,r)];o.fit(),o.x=o.y=
Do/2;let c=new $e(s,o),l=Object.values(t).filter(u=>u.controls),d=l.filter(u=>u.tracks),f=d.length>0?d:l;for(let u of f===d||f.length===0?cr:[])for(let p=0;p<260;p+=
4.5)c.trackMarks({...u,...A(u,u.heading,-p,(p/50)**2)});s.draw(n,o,0),a.update(cr,[],1),a.draw(n);let h=new Ne(o.scale,e);for(let[u,p]of cr.entries()){let x={...p,
traits:f[u%f.length]??ar},q=Wt(x.traits,e).map(I=>({mount:I,bearing:p.heading+(u-1)*.5}));Bo(n,x),h.draw(n,x,{team:wt,guns:q})}}var cu={...Bi,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function Ql({battle:o,input:t,
sound:e},{orders:n,builder:i,abilities:r},s){let a=f=>{f&&e.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},c=()=>{i.offer=void 0},l={Mouse2:()=>a(
n.send(t.pointer)),Minimap2:()=>a(n.move(t.pointer)),Minimap0:()=>o.controls.command("beacon",{...o.terrain.nearest(t.pointer)}),KeyG:()=>o.controls.command("be\
acon",{...o.terrain.nearest(t.pointer)}),KeyR:()=>o.controls.command("reload"),KeyX:()=>a(n.stop()),KeyZ:()=>a(n.dismiss()),KeyC:()=>a(n.driveAnother()),KeyV:()=>s.
garage.toggle(),KeyH:()=>s.help.toggle(),Escape:()=>n.select()},d={Mouse0:()=>i.place(t.pointer),Mouse2:c,Escape:c,WheelUp:()=>i.rotate(-1),WheelDown:()=>i.rotate(
1)};return{held:{...cu,...r.held},actionFor(f){if(r.has(f))return r.actionFor(f,t.pointer);let h=s.garage.shown||i.offer!==void 0?void 0:s.arsenal.actionFor(f);
if(h)return h;let u=/^Digit([1-9])$/.exec(f)?.[1];return u?()=>s.garage.shown?s.garage.choose(+u-1):i.toggle(+u-1):i.offer!==void 0&&f in d?d[f]:f==="Mouse0"&&t.
shift?()=>n.beginDrag(t.pointer):l[f]},release(f){f==="Mouse0"&&n.endDrag(t.pointer)}}}var lu=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
lr=class{constructor(t){this.sound=t}sound;shot(t,e){let n=no(t),i={seconds:(n-1.1)*.13,volume:n*.09},r=lu.get(t.shape)??[{wave:"noise",hertz:[9e3/n,200],...i},
{wave:"sine",hertz:[520/n,40],...i}];for(let s of r)this.sound.play(s,e)}charging(t,e){let n=220+t*700;this.sound.play({wave:"sine",hertz:[n,n*1.06],seconds:.16,
volume:.06+t*.06},e)}blast(t,e){let n=T(t/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+n*1.3,volume:.1+n*.6},e),t!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+n*.6,volume:n*.7},e)}engine({wheels:t,hover:e,flight:n},i){n?this.sound.hum("square",11+i/50,.07):e?this.sound.hum("triangle",130+i*
.7,.035):this.sound.hum("sawtooth",t?48+i*.4:30+i*.2,.025+i/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let t of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:t})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(t){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},t)}};var ea=o=>new Set(o.trim().split(/\s+/)),We={controls:ea(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon`),events:ea(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon`),components:ea(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves chart workshop camp dispenser`)};var du=[..."TBYNUJIKOLP"],dr=class{constructor(t,e){this.battle=t;this.pieces=e;let{keys:n,commands:i}=t.scene.schema,r=[...(n??[]).map(a=>({name:a})),...(i??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!We.controls.has(a)).map(a=>({...a,letter:this.#t(a.name)})),s=new Set(du.filter(a=>r.every(c=>c.letter!==
a)));for(let a of r)a.letter||=[...a.name.toUpperCase(),...s].find(c=>s.delete(c))??"";this.all=r.filter(({letter:a})=>a)}battle;pieces;all;get tips(){return this.
all.map(({name:t,letter:e})=>[e,O(t).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:t})=>!t).map(({name:t,letter:e})=>[`Key${e}`,
t]))}has(t){return this.all.some(({letter:e})=>t===`Key${e}`)}actionFor(t,e){let n=this.all.find(({letter:i})=>t===`Key${i}`)?.command;if(n)return()=>{let i=this.
pieces().find(({entity:s})=>s.get("controls.driven")),r=(n.fields??[]).map(s=>[s.name,this.#e(s,i,e)]);this.battle.controls.command(n.name,Object.fromEntries(r),
n.list&&i?[i.entity.id]:[])}}#t(t){return this.battle.kinds.map(({traits:n})=>String(n[t]?.key)).find(n=>/^[a-z]$/i.test(n))?.toUpperCase()??""}#e({name:t,unit:e,
min:n=0,per:i},r,s){return t==="x"||t==="y"?this.battle.terrain.nearest(s)[t]:e==="turn"?r?(mt(r,s)/M+1)%1*360:0:t==="unit"?r?.entity.id??0:t!=="target"?Math.max(
0,n)/(i||1):this.pieces().find(a=>z(a,s)<E(a.traits.body)+8)?.entity.id??0}};function fr(o,...t){return t.map(e=>o?.[e]).find(e=>typeof e=="number")}var Xl=new WeakMap;function Zl(o){let t=Xl.get(o);if(t)return t;let e=[...o.slots.keys()].
map(n=>({name:n,component:n.replace(/\..*/,""),field:n.replace(/^[^.]*\./,"")})).filter(({component:n,field:i})=>!We.components.has(n)&&!/^(v?[xyz]|heading)$/.test(
i));return Xl.set(o,e),e}var td=o=>Zl(o).length>0;function mr(o,t){let e=Zl(t.kind).filter(({name:n})=>t.has(n));return e.map(({name:n,component:i,field:r})=>{let[
s,a]=[t.get(n),t.kind.traits[i]],c=e.every(u=>u.component!==i||u.name===n),l=O(c?i:`${i} ${r.replaceAll("."," ").replace(/_at$/,"")}`);if(t.kind.slots.get(n)?.field.
unit!=="tick"){let u=fr(a,r,"max","most","points","capacity"),p=s.toLocaleString("en",{maximumFractionDigits:1});return{component:i,title:l,text:p,share:u?T(s/u):
void 0,idle:s===0}}let d=Math.max(0,o.secondsUntil(s)),f=r.startsWith("ready")?fr(a,"cooldown"):void 0,h=d>0?`${d.toFixed(d<10?1:0)} s`:r.startsWith("ready")?"R\
eady":"\u2013";return{component:i,title:l,text:h,share:f?T(1-d/f):void 0,idle:d===0}})}var ed="#ffe3a0",od=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],hr=class{constructor(t,e){this.seat=t;this.effects=e;let{kinds:n,scenery:i}=t.battle,r=n.
filter(s=>sd(s)>0||rd(s)||td(s));this.#e=new Map(r.map(s=>[s,sd(s)])),this.#o=i.filter(({kind:s})=>this.#e.has(s)).map(s=>({at:s,kind:s.kind,team:-1})),t.view.on(
"event",s=>nd(s)&&id(s)&&this.#r(s)),t.battle.view.on("event",s=>{nd(s)&&!id(s)&&(this.#n=s)})}seat;effects;#t=new ze;#e;#o;#n;drawZones(t){for(let{at:e,kind:n,
team:i}of this.#i()){let r=i>=0?pt(this.seat.battle,i):n.traits.look?.color||ed,s=this.#e.get(n);s&&(v(t,e.x,e.y,s,`${r}22`),at(t,[10,7],()=>w(t,`${r}c0`,1.6))),
rd(n)&&(v(t,e.x,e.y,6,r),w(t,g(r,-.7),1.2),ht(t,O(n.name),{x:e.x,y:e.y-11},g(r,.5)))}}drawWords(t,e){this.#n&&this.#r(this.#n),this.#n=void 0;for(let{at:n,kind:i,
entity:r}of this.#i())if(!(!r||r.get("controls.driven")))for(let[s,{title:a,text:c}]of mr(this.seat.view,r).filter(({idle:l})=>!l).entries())ht(t,`${a} ${c}`,{x:n.
x,y:n.y+E(i.traits.body)+12+s*11},"#dfe7ee");this.#t.draw(t,e)}#i(){let{battle:t,view:e,camera:n}=this.seat,i=[...e.entities.values()].flatMap(r=>{let s=this.#e.
has(r.kind)&&on(e,r,t.terrain);return s?[{at:s,kind:r.kind,team:r.team,entity:r}]:[]});return[...this.#o,...i].filter(({at:r,kind:s})=>n.shows(r,60+(this.#e.get(
s)??0)))}#r({name:t,values:{x:e,y:n,radius:i=36,...r}}){let{battle:s,sound:a}=this.seat,c=[...t].reduce((p,x)=>Pt(p*2**24,x.charCodeAt(0)),0),[l=ed,d]=[od[Math.
floor(c*od.length)],260+c*420],f=Object.entries(r).map(([p,x])=>p==="seat"&&x>=0?gt(s,x):p==="team"&&x>=0?ne(s,x):`${O(p).toLowerCase()} ${Math.round(x)}`),h=[O(
t),...f].join(" \xB7 "),u=e===void 0||n===void 0?void 0:{x:e,y:n};if(a.play({wave:"triangle",hertz:[d*1.5,d],seconds:.2,volume:.25},u),!u){Lt(h);return}for(let p of[
1,.7])this.effects.emit(u,{form:"wave",color:l,seconds:.6,size:[8,i*p]});this.effects.burst(u,10,i*4,{form:"light",color:l,seconds:.6,size:[4,1]}),this.#t.add(u,
h,l)}},nd=({name:o})=>!We.events.has(o),id=({values:o})=>"x"in o&&"y"in o;function rd({traits:o,placedBy:t}){return!o.body&&!o.shot&&(t?!We.components.has(t):!!o.
look)}function sd({traits:o}){let t=o.controls?[]:Object.entries(o).filter(([e])=>!We.components.has(e));return Math.max(0,...t.map(([,e])=>fr(e,"radius","reach")??
0))}var ad=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],oa=st(15),ur=class{constructor(t,e,n,i){this.battle=t;this.view=e;this.scenery=n;this.pieces=i;t.view.on("event",({name:r})=>{r==="placed"&&(this.
offer=void 0)})}battle;view;scenery;pieces;offer;#t=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.
offers??[]}get full(){let{purse:t}=this,e=t?.kind.traits.builder;return!e?.replace&&(t?.get("builder.standing")??0)>=(e?.limit??0)}get reach(){return this.purse?.
kind.traits.builder?.reach??0}get anchors(){let[{team:t,seat:e},n]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];return this.pieces().filter(({entity:i})=>n?
i.team===t:i.seat===e)}toggle(t){this.offer=t===this.offer||!this.offers[t]?void 0:t,this.#t=0}rotate(t){this.#t+=t*oa}siteAt(t){let e=this.battle.catalog[this.
offers[this.offer??-1]?.kind??""],n=this.pieces().find(({entity:r})=>r.get("controls.driven")),i=Math.round((n?mt(n,t):0)/oa)*oa+this.#t;return e&&{...this.battle.
terrain.nearest(t),heading:i,traits:e}}refusalOf(t){let{purse:e,reach:n}=this,[{width:i,height:r},s]=[this.battle.terrain,E(t.traits.body)],a=c=>!c.traits.flight&&
vc(t,c);return e?e.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":this.full?"No more may stand":Math.min(t.x,t.y,i-t.x,r-t.y)<s?
"Too near the edge":n>0&&this.anchors.every(c=>z(c,t)>n)?"Out of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(t){
let[e,n]=[this.siteAt(t),this.offer];if(!e||n===void 0)return;let i=(Math.round(e.heading/M*360)%360+360)%360;this.battle.controls.command("place",{offer:n,x:e.
x,y:e.y,heading:i})}};var fu=["free","moving","attacking","holding"],$n=o=>fu[o.get("orders.task")],ld=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[Ln,mu]=["#8cf09a","#ff6a4d"],pr=8,hu=60,gr=class{constructor(t,e){this.battle=t;this.pieces=e}battle;pieces;#t=new Set;#e;get own(){
return this.pieces().filter(({entity:t,traits:e})=>e.orders&&t.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:t})=>this.#t.has(t))}get addressed(){
let{own:t,selected:e}=this,n=t.filter(({entity:i})=>!i.get("controls.driven"));return[e,n].find(i=>i.length>0)??t}select(...t){this.#t=new Set(t)}beginDrag(t){this.#e=
t}endDrag(t){let e=this.#e;if(!e)return;this.#e=void 0;let n=(s,a,c)=>c>=Math.min(s,a)-pr&&c<=Math.max(s,a)+pr,i=this.own.filter(({x:s,y:a})=>n(e.x,t.x,s)&&n(e.
y,t.y,a)),r=z(e,t)<pr?cd(t,this.own).slice(0,1):i;this.select(...r.map(({entity:s})=>s))}send(t){let e=this.pieces().filter(({entity:i,traits:r})=>r.health&&i.team>=
0&&i.team!==this.battle.team),[n]=cd(t,e);return n?this.#o("attack",{target:n.entity.id}):this.move(t)}move(t){let{x:e,y:n}=this.battle.terrain.nearest(t);return this.#o(
"move",{x:e,y:n})}stop(){return this.#o("stop")}dismiss(){return this.#o("dismiss")}driveAnother(){let{own:t,selected:e}=this,n=t.findIndex(({entity:r})=>r.get(
"controls.driven")),i=e.find(r=>r!==t[n])??t[(n+1)%t.length];return this.select(),i!==void 0&&this.battle.controls.command("drive",{unit:i.entity.id})}draw(t,e){
for(let r of this.own){let{entity:s,traits:a}=r,c=E(a.body)+5;this.#t.has(s)?D(t,r,c,Ln,1.8):s.get("controls.driven")||at(t,[3,4],()=>D(t,r,c,Ln,1.1));let l=$n(
s);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===s.get("orders.target")),f=d??{x:s.get("orders.x"),y:s.get(
"orders.y")},h=l==="moving"?Ln:mu;N(t,.6,()=>at(t,[6,5],()=>F(t,r,f,h,1.2))),D(t,f,d?E(d.traits.body)+6:7,h,1.8)}if(!this.#e)return;let{x:n,y:i}=this.#e;y(t,(n+
e.x)/2,(i+e.y)/2,Math.abs(e.x-n),Math.abs(e.y-i),`${Ln}24`),w(t,Ln,1)}#o(t,e={}){let n=this.addressed.slice(0,hu).map(({entity:i})=>i.id);return n.length>0&&this.
battle.controls.command(t,e,n)}};function cd(o,t){return t.filter(e=>z(o,e)<E(e.traits.body)+pr).sort((e,n)=>z(o,e)-z(o,n))}function yr(o,t){let e=n=>n<0?"#e6e2d4":pt(o,n);return t.having("capture_point.x").map(n=>{let i=s=>n.get(`capture_point.${s}`),r=i("progress")*o.scene.tick_ms/
1e3;return{x:i("x"),y:i("y"),radius:i("radius"),holder:i("holder"),color:e(i("holder")),takerColor:e(i("taker")),progress:T(r/(n.kind.traits.capture_point?.takes??
1))}})}var dd=.25,br=(o,{index:t})=>o.get(`weapons.${t}.shots`),vr=class{constructor(t,e){this.battle=t;e.on("create",n=>{n.has("body.x")&&this.all.push(this.#t(n))}),
e.on("tick",()=>e.cut&&this.#e()),e.on("remove",n=>{let i=this.all.find(r=>r.entity===n);i&&(n.remembered||this.fading.set(i,1),this.all=this.all.filter(r=>r!==
i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:t})=>t.get("controls.driven"))}move(t){for(let[e,n]of this.fading)n>t/dd?this.fading.
set(e,n-t/dd):this.fading.delete(e);for(let e of this.all){let{entity:n}=e,i=_t(n),[r,s]=[i.x-e.x,i.y-e.y],a=(c,l)=>t>0?Z(c,l/t,St(8,t)):c;e.velocity={x:a(e.velocity.
x,r),y:a(e.velocity.y,s)},e.driven+=e.traits.hover?t*40:r*Math.cos(i.heading)+s*Math.sin(i.heading),e.unprinted+=z(e,i)+Math.abs(Se(e.heading,i.heading))*10,n.remembered||
(e.age+=t);for(let c of e.guns)c.bearing=st(n.get(`weapons.${c.mount.index}.bearing`));e.team=n.team<0?void 0:pt(this.battle,n.team),Object.assign(e,i)}}#t(t){let e=Wt(
t.kind.traits,this.battle.catalog).map(i=>({mount:i,bearing:0,recoil:0,charged:0,shots:br(t,i)})),n={velocity:C,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};
return{..._t(t),...n,entity:t,guns:e,team:void 0,health:qt(t)}}#e(){this.fading.clear();for(let t of this.all){Object.assign(t,_t(t.entity),{health:qt(t.entity)});
for(let e of t.guns)e.shots=br(t.entity,e.mount)}}};var fd=4.5,md=.1,wr=class{constructor(t,e,n,i){this.camera=t;this.effects=e;this.beams=n;this.sounds=i}camera;effects;beams;sounds;#t=new WeakSet;animate(t,e,n){
let{entity:i,traits:r}=t,s=qt(i),a=!i.remembered&&!this.#t.delete(t);i.remembered&&this.#t.add(t),t.unhurt=a&&s<t.health?0:t.unhurt+n,t.health=s;for(let d of t.
guns){let f=br(i,d.mount);d.recoil*=1-St(9,n),a&&f!==d.shots&&this.#o(t,d,e),d.shots=f,this.#e(t,d,n)}if(!a||!t.team)return;let c=d=>Math.random()<n*d,l=z(C,t.velocity);
s<.4&&c(9)&&this.effects.smoulder(A(t,t.heading,-10)),(r.tracks||r.wheels)&&t.unprinted>=fd&&this.effects.trackMarks(t),r.hover&&c(4+l/12)&&this.effects.downwash(
t,E(r.body)*.8),t.unprinted%=fd,e&&this.sounds.engine(r,l)}show({name:t,values:e},n){let{effects:i,sounds:r,camera:s}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:f=0,
amount:h=0}=e,u={x:a,y:c},p=x=>{r.blast(x,u),s.shake(x/12*(1-z(u,n)/350))};switch(t){case"impact":l>0?i.explosion(u,Math.max(14,l*.8)):i.ricochet(u,f>0),p(l);break;case"\
destroyed":i.wreck(u,T(d,14,60)),p(T(d,14,60)*2);break;case"collected":i.flourish(u,"#6fe88a"),r.collected(u);break;case"placed":i.flourish(u,"#ffe3a0"),r.placed();
break;case"hurt":s.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[t]();break}}#e(t,e,n){let{index:i,weapon:r}=e.mount,s=e.charged;e.charged=
t.entity.get(`weapons.${i}.charging`)&&!t.entity.remembered?s+n:0,Math.floor(e.charged/md)>Math.floor(s/md)&&e.charged<r.charge&&this.sounds.charging(e.charged/
r.charge,t)}#o(t,e,n){let{mount:i,bearing:r}=e,{barrel:s,barrels:a,spacing:c}=i.weapon,[l,d]=[no(i),he(t,i)],f=(e.shots%a-(a-1)/2)*c,h=A(d,r,s,f);e.recoil=l*1.2,
Ho(i.ammunition)?this.beams.fire(d,r,i):i.shape==="launcher"?this.effects.backblast(A(d,r,-s/2,f),r):this.effects.muzzleFlash(h,r,l),this.sounds.shot(i,h),n&&this.
camera.shake(l-1.3)}};var uu=.4,pu=220,gu=250,xr=class{constructor(t,e,n){this.effects=n;this.#n=oo(Object.values(t.catalog).find(Ho)??{}),e.on("event",({name:i,values:{x:r=0,y:s=0,heading:a=0,
damage:c=0}})=>{i==="beam"&&this.#e.push({x:r,y:s,heading:st(a),might:T(c/gu)})})}effects;#t=[];#e=[];#o=[];#n;fire(t,e,n){this.#t.push({...t,heading:e,mount:n})}update(t){
this.#o=this.#o.filter(e=>(e.age+=t/uu,e.age<1));for(let e of this.#e.splice(0)){let n=this.#t.findIndex(c=>yu(c,e)),[i]=n<0?[]:this.#t.splice(n,1),r=i?Math.min(
i.mount.weapon.barrel,z(i,e)):-pu,[s,a]=[A(i??e,e.heading,r),i?.mount.color??this.#n];this.#o.push({from:s,to:e,ends:[i?1:0,1],color:a,might:e.might,age:0}),this.
effects.sear(e,a,e.might)}for(let{heading:e,mount:n,...i}of this.#t.splice(0)){let[r,s]=[A(i,e,n.weapon.barrel),A(i,e,n.weapon.range)];this.#o.push({from:r,to:s,
ends:[1,0],color:n.color,might:.5,age:0})}}draw(t){t.save(),t.lineCap="round";for(let{from:e,to:n,ends:i,color:r,might:s,age:a}of this.#o)for(let[c,l,d]of[[r,4.5,
.25],[r,2,.8],["#ffffff",.8,1]]){let f=t.createLinearGradient(e.x,e.y,n.x,n.y);for(let[h,u]of i.entries())f.addColorStop(h,u?c:`${c}00`);t.strokeStyle=f,t.globalAlpha=
d*(1-a),t.lineWidth=l*(1+s*2)*(1-a*.6),t.beginPath(),t.lineTo(e.x,e.y),t.lineTo(n.x,n.y),t.stroke()}t.restore()}};function yu(o,t){let e=z(o,t);return e<30||Math.
abs(Se(mt(o,t),t.heading))<.05+20/e}var bu="#a9bfd690",kr=class{constructor(t,e,n){this.battle=t;this.camera=e;this.units=n}battle;camera;units;#t;drawGrounded(t){let e=this.#i().filter(({traits:r})=>!r.
flight);for(let r of e)r.entity.remembered||Bo(t,r);let{own:n,fading:i}=this.units;n&&D(t,n,E(n.traits.body)+4,"#ffffff50",1);for(let[r,s]of i)N(t,s,()=>this.#o.
draw(t,r,r));for(let r of e)this.#e(t,r);for(let r of this.#n()){let s=Qe(r.traits),a={x:r.x+s*Re.x,y:r.y+s*Re.y};this.#o.drawShadow(t,{...r,...a})}}drawAloft(t){
for(let e of this.#n())this.#e(t,e)}drawPlan(t,e,n){let i=Wt(e.traits,this.battle.catalog).map(r=>({mount:r,bearing:e.heading}));N(t,.85,()=>this.#o.draw(t,e,{team:wt,
guns:i,tint:n}))}drawLabels(t){let{battle:e}=this;for(let{entity:n,x:i,y:r,health:s,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#i()){if(n.remembered||n.team<0&&
a>1.5)continue;let d=E(c.body),[f,h]=[r-d-8,T(d*1.3,28,70)],u=!c.orders&&n.team>=0;if(c.health&&!(u&&s===1)&&(y(t,i,f,h+2,4.4,"#0b1018d0",2),y(t,i-h/2*(1-s),f,h*
s,2.4,l,1)),n.seat<0||c.controls?.escort)continue;let p=e.roster.has(n.seat)?"#ffffff":g(l,.45);ht(t,gt(e,n.seat),{x:i,y:f-5},p,90)}}#e(t,e){e.entity.remembered?
N(t,.55,()=>this.#o.draw(t,e,{...e,tint:bu})):this.#o.draw(t,e,{...e,flash:T(.4-e.unhurt*5)});for(let{mount:n,bearing:i,charged:r}of e.guns){if(r===0)continue;let s=A(
he(e,n),i,n.weapon.barrel),a=3+T(r/n.weapon.charge)*8;Q(t,s,a*H(1.2,1.5),n.color),Q(t,s,a*.6,"#ffffff")}}get#o(){let{scale:t}=this.camera;return this.#t?.scale!==
t&&(this.#t={scale:t,sprites:new Ne(t,this.battle.catalog)}),this.#t.sprites}#n(){return this.#i().filter(({traits:t})=>t.flight)}#i(){return this.units.all.filter(
t=>this.camera.shows(t,E(t.traits.body)+48))}};var hd=3,vu=16,wu=24;function ud(o,t,{mount:e,bearing:n},i,r){let{weapon:s,ammunition:a}=e,c={...he(t,e),z:Xe(t,o)},l=T(z(c,i),vu,s.range),d=A(c,n,l),f=s.high_arc?
void 0:r.find(It=>ku(d,It,l,e)),h=f?Xe(f,o)-ae(f.traits.body)/2:o.heightAt(d.x,d.y)+s.aim_above,{speed:u=1,gravity:p=0}=a.projectile??{},x=xu(u,p,l,h-c.z,s.high_arc),
q=T(x,-st(s.depression),st(s.elevation)),I=(It,{x:De,y:Yo})=>a.missile?o.heightAt(De,Yo)+a.missile.altitude:c.z+It*Math.tan(q)-p*(It/(u*Math.cos(q)))**2/2,j=a.projectile?
s.range*3:s.range*(a.missile?1:Math.cos(q)),re=r.filter(It=>Math.abs(A(C,-n,It.x-c.x,It.y-c.y).y)<E(It.traits.body)),xe=[c],[ke,as]=[c,void 0];for(let It=hd;It<=
j&&!as;It+=hd){let De=A(c,n,It),Yo={...De,z:I(It,De)},Aa=o.heightAt(De.x,De.y);if(ke={...De,z:Math.max(Yo.z,Aa)},xe.push(ke),as=re.find(Sf=>Mu(Sf,Yo,o)),Yo.z<=Aa)
break}return{path:xe,end:ke,laidOn:d,scatter:s.scatter*l/s.range,struck:as}}function xu(o,t,e,n,i){if(t===0)return Math.atan2(n,e);let r=Math.sqrt(Math.max(0,o**
4-t*(t*e*e+2*n*o*o)));return Math.atan2(o*o+(i?r:-r),t*e)}function ku(o,t,e,{ammunition:n}){if(!t.course)return!1;let i=e/(n.projectile?.speed??n.missile?.speed??
Number.POSITIVE_INFINITY),r=A(C,-mt(C,t.course),o.x-t.x,o.y-t.y),s=r.x-T(r.x,0,z(C,t.course)*i);return Math.hypot(s,r.y)-E(t.traits.body)<wu}function Mu(o,t,e){
if(!Ce(o,t))return!1;let n=Xe(o,e)-t.z;return n>=0&&(Qe(o.traits)===0||n<=ae(o.traits.body))}var Pu=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],Tu=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],pd=({kind:o})=>T(
1.2+(o.traits.explodes?.radius??0)/50,1,2.6);function na({x:o,y:t,z:e},n){return{x:o,y:t-(e-n.heightAt(o,t))*.4}}var Mr=class{constructor(t,e,n){this.battle=t;this.
view=e;this.effects=n;this.#t=new Set(t.kinds.flatMap(({traits:{weapon:i}})=>i?.high_arc?i.ammunition:[]))}battle;view;effects;#t;draw(t,e){t.lineCap="round";for(let n of this.
view.having("projectile.x"))this.#e(t,n,e);for(let n of this.view.having("missile.x")){let i={x:n.get("missile.x"),y:n.get("missile.y")};gd(t,i,n.get("missile.l\
ift"),2.4),this.#n(t,n,i,st(n.get("missile.heading")),e)}t.lineCap="butt"}#e(t,e,n){let[{view:i},{terrain:r},{traits:s,name:a}]=[this,this.battle,e.kind],c=Qt(i,
e),l=c.z-r.heightAt(c.x,c.y);if(l<0)return;let d=this.#t.has(a),f=p=>d?na(p,r):p,h=f(c);if(gd(t,c,d?0:l,pd(e)+.6),d&&this.#o(t,e),s.look?.shape==="missile"){this.#n(
t,e,h,Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),n);return}let u=pd(e)*(1+Math.min(l,400)/400);s.explodes&&Math.random()<n*40&&this.effects.shellSmoke(
h,u);for(let{seconds:p,opacity:x,width:q}of Pu)t.globalAlpha=x,F(t,f(Qt(i,e,p)),h,oo(s),u*q);t.globalAlpha=.45,Q(t,h,u*4,oo(s)),t.globalAlpha=1,v(t,h.x,h.y,u*.75,
"#fffbe8")}#o(t,e){let n=e.kind.traits.explodes?.radius??10,i=gs(this.view,e,this.battle.terrain);i&&N(t,1.2-i.seconds*.6,()=>{v(t,i.x,i.y,n*T(1-i.seconds/1.6),
"#ff5a3028"),D(t,i,n,"#ff6a4db0",1.2)})}#n(t,e,n,i,r){let{missile:s,projectile:a}=e.kind.traits,c=Math.min(40,(s?.speed??a?.speed??0)*r);for(let l=H(0,11);l<c;l+=
11)this.effects.exhaust(A(n,i,-7-l));F(t,n,A(n,i,-H(11,17)),"#ffb338",2.4),N(t,.7,()=>Q(t,A(n,i,-7),8,oo(e.kind.traits))),B(t,n,i,()=>{K(t,vt(6,3,Tu),"#eef0ec"),
w(t,"#0d1218",.6)})}};function gd(o,t,e,n){v(o,t.x+e*Re.x,t.y+e*Re.y,n,Le)}var yd=1,bd=.22,[Su,ia,Ou]=["#ffffffe0","#ffc857","#ff6a4d"],Pr=class{constructor(t,e,n){this.battle=t;this.view=e;this.scenery=n;e.on("event",({name:i})=>{i===
"hit"&&(this.#e=0)})}battle;view;scenery;#t=new WeakMap;#e=bd;traverse(t,e,n){this.#e+=n;for(let i of t.guns){let{facing:r,arc:s,weapon:a}=i.mount,[c,l]=[st(a.traverse),
t.heading+r],[d,f]=[this.#t.get(i)??i.bearing,mt(he(t,i.mount),e)],h=x=>T(Se(l,x),-s/2,s/2),u=s<M?h(f)-h(d):Se(d,f),p=l+h(d)+T(u,-c*n,c*n);i.bearing+=T(Se(i.bearing,
p),-c*yd,c*yd),this.#t.set(i,i.bearing)}}draw(t,e,n,i){let[r]=e.guns;if(!r)return;let s=i.flatMap(j=>j===e?[]:[this.#o(j)]),a=[...this.scenery,...s],c=ud(this.battle.
terrain,e,r,n,a),{end:l,laidOn:d,struck:f}=c,u=z(e,l)<z(e,d)-14&&!f?.hostile,p=f?.hostile?Ou:Su;this.#n(t,c,r);let{explodes:x}=r.mount.ammunition;x&&(v(t,l.x,l.
y,x.radius,"#ffffff12"),w(t,"#ffffff48",.8)),u?vd(t,l,0,5,ia):v(t,l.x,l.y,2,p);let q=nr(this.view,e.entity,r.mount),I=Math.max(9,c.scatter);N(t,u?.5:1,()=>Cu(t,
d,I,q,p,r.mount.color)),this.#e<bd&&vd(t,d,I*.6,I+4,"#ffffff")}#o(t){let{x:e,y:n,heading:i,traits:r,entity:s,velocity:a}=t,c=s.team>=0&&s.team!==this.battle.team;
return{x:e,y:n,heading:i,traits:r,hostile:c,course:c&&r.flight?a:void 0}}#n(t,{path:e},{mount:n}){let{barrel:i,high_arc:r}=n.weapon;t.beginPath();for(let s of r?
e:e.slice(Math.ceil(i/3)+2)){let{x:a,y:c}=r?na(s,this.battle.terrain):s;t.lineTo(a,c)}at(t,[2,7],()=>w(t,"#ffffff90",1.2))}};function Cu(o,t,e,n,i,r){let{state:s,
progress:a}=n;D(o,t,e,"#0b101860",3),s==="charging"?D(o,t,e,a<1?r:"#ffffff",2+a*1.5,a):D(o,t,e,s==="reloading"?ia:i,1.4,a),s==="reloading"&&ht(o,"Reloading",{x:t.
x,y:t.y+e+12},ia)}function vd(o,t,e,n,i){for(let[r,s]of[["#0b101890",3.4],[i,1.8]])for(let a=M/8;a<M;a+=M/4)F(o,A(t,a,e),A(t,a,n),r,s)}function wd(o,t,e){let{radius:n,color:i,takerColor:r,progress:s}=t;v(o,t.x,t.y,n,`${i}1c`),at(o,[10,7],()=>w(o,`${i}c0`,1.6)),s>0&&D(o,t,n-5,r,4,s),B(o,t,0,()=>{
F(o,C,{x:14,y:12},Le,2),v(o,0,0,4,"#9a9d98"),w(o,_,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-e*6)*l*.5}));K(o,[...a(-30),...a(-18).reverse()],i),w(
o,_,.8),F(o,C,{x:0,y:-31},_,1.8)})}function xd(o,t,e){for(let n of t.having("pickup.x")){let i={x:n.get("pickup.x"),y:n.get("pickup.y")},{shape:r,color:s}=n.kind.
traits.look??{},a=s||"#3fc463";N(o,.45+Math.sin(e*4)*.15,()=>Q(o,i,22,a)),B(o,i,Math.sin(e*2)*.15,()=>{y(o,0,0,16,14,"#f2f4ee",2.5),w(o,_,.9),y(o,0,0,10,3.4,a),
r==="repair_kit"&&y(o,0,0,3.4,10,a)})}}var Eu=.07,Tr=class{constructor(t,e){this.seat=t;let{battle:n,view:i,camera:r,sound:s}=t,{terrain:a}=n,c=n.scenery.map(ko);this.#e=n,this.#o=i,this.units=new vr(
n,i),this.orders=new gr(n,()=>this.units.all),this.builder=new ur(n,i,c,()=>this.units.all),this.#n=At(r.canvas,{alpha:!1}),this.#i=new fe(Rn,a,c),this.#r=new Fe(
a,c),this.#s=new Lo(n.scene.map,i),this.#a=new $e(this.#i,r),this.abilities=new dr(n,()=>this.units.all),this.#t=new hr(t,this.#a),this.#c=new $o(i),this.#l=new xr(
n,i,this.#a),this.#f=new Mr(n,i,this.#a),this.#d=new wr(r,this.#a,this.#l,e),this.#m=new kr(n,r,this.units),this.#h=new Pr(n,i,c),this.#p=new Fo(b("minimap"),Rn,
a,c),this.#u=new Io(n),i.on("event",l=>{if(this.#d.show(l,this.#u.at),l.name!=="beacon")return;let{seat:d=-1,x:f=0,y:h=0}=l.values;this.#c.light(d,{x:f,y:h}),s.
chime(880,1320)})}seat;units;orders;builder;abilities;#t;#e;#o;#n;#i;#r;#s;#a;#c;#l;#f;#d;#m;#h;#p;#u;#g=0;#b=0;update(t){let{camera:e,sound:n,input:i}=this.seat;
this.#g+=t,this.units.move(t);let{own:r,all:s}=this.units;this.#u.update(r,s),n.listener=this.#u.at;let a=T((r?.guns[0]?.mount.weapon.range??0)/1300,.25,.5);e.lead(
this.#u.at,i.pointer,a,this.#e.terrain,t),r&&this.#y(r)&&this.#h.traverse(r,i.pointer,t),this.#a.particles.update(t);for(let l of s)this.#d.animate(l,l===r,t);this.#l.
update(t);let c=s.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#e.team);ut(this.#e)||this.#r.update(c,s,t),this.#c.update(t)}draw(t){let[{camera:e,input:n},
{own:i,all:r},s]=[this.seat,this.units,this.#n],a=yr(this.#e,this.#o);this.#i.draw(s,e,t),this.#r.draw(s);for(let l of a)e.shows(l,l.radius)&&wd(s,l,this.#g);this.#t.
drawZones(s),this.#c.draw(s),xd(s,this.#o,this.#g),this.orders.draw(s,n.pointer),this.#m.drawGrounded(s),this.#a.particles.draw(s),this.#f.draw(s,t),this.#l.draw(
s),this.#m.drawAloft(s),this.#m.drawLabels(s),this.#t.drawWords(s,t);let c=r.filter(({entity:l,traits:d})=>(d.orders||d.walker)&&!ut(this.#e)&&l.team!==this.#e.
team);this.#c.drawPointers(s,e,c),this.builder.offer!==void 0?this.#v(s,n.pointer):i&&this.#y(i)&&!n.shift&&this.#h.draw(s,i,n.pointer,r),!(this.#g<this.#b)&&(this.#b=
this.#g+Eu,this.#p.draw({crowds:this.#e.view.crowds,camera:e,fog:this.#r,chart:this.#s,signals:this.#c,pieces:r,own:i,outposts:a}))}#y(t){return this.#e.watched?
!1:$n(t.entity)==="free"||this.seat.input.held.some(e=>e!=="scoreboard")}#v(t,e){let{builder:n}=this,i=n.siteAt(e);if(!i)return;t.beginPath();for(let{x:a,y:c}of n.
anchors)t.moveTo(a+n.reach,c),t.arc(a,c,n.reach,0,M);t.fillStyle="#9fdcff24",t.fill();let r=n.refusalOf(i),s=Wt(i.traits,this.#e.catalog)[0]?.weapon.range??i.traits.
sight?.range;s&&at(t,[8,8],()=>D(t,i,s,"#ffffff80",1.2)),this.#m.drawPlan(t,i,r?"#ff4a30a0":"#8cf09a60"),ht(t,r,{x:i.x,y:i.y+E(i.traits.body)+14},"#ffb4a4")}};var kd={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},Md=o=>Object.keys(kd).find(t=>o[t]);function Au({weapon:o,ammunition:t}){return o.charge?"hold to charge, release to fire":o.high_arc?"lobs she\
lls over cover":t.missile?"follows the ground and homes":o.burst>1?`${o.burst} shots at a time`:Ho(t)?"strikes at once":t.explodes?"explosive shells":"rapid fir\
e"}function qu({weapon:o,ammunition:{shot:t,explodes:e}}){let[n,i]=[t?.damage??0,t?.up_to||(t?.damage??0)],r=(o.charge?i:(n+i)/2)+(e?.damage??0),s=Math.ceil(o.magazine/
o.burst);return r*o.magazine/(s*o.charge+(s-1)*o.cooldown+o.reload||1)}function Sr(o,t){let e=t[o]??{},n=Wt(e,t);return{Armour:e.health?.points??0,Speed:e[Md(e)??
"tracks"]?.speed??0,Range:n[0]?.weapon.range??0,Firepower:n.reduce((i,r)=>i+qu(r),0)}}function Or(o,t,e){let n=e[o]??{},i=t.map(a=>Sr(a,e)),r=Md(n),s=Wt(n,e).map(
a=>` ${O(a.name)}: ${Au(a)}.`);return wo(Sr(o,e),i,r?kd[r]:"",...s)}var Cr=class{constructor(t,e,n){this.battle=t;this.view=e;this.abilities=n}battle;view;abilities;element=m("div","vitals gauges panel");#t=[];update(){let e=[...this.
view.entities.values()].filter(n=>this.#e(n)).flatMap(n=>mr(this.view,n));this.element.hidden=e.length===0,e.length!==this.#t.length&&(this.#t=e.map(()=>[m("spa\
n","caption"),m("b",""),m("div","bar")]),this.element.replaceChildren(...this.#t.flat()));for(let[n,[i,r,s]]of this.#t.entries()){let{component:a,title:c="",text:l="",
share:d}=e[n]??{},f=this.abilities.all.find(({name:h})=>h===a)?.letter;S(i,f?`${c} (${f})`:c),S(r,l),et(s,d??0),s.hidden=d===void 0}}#e(t){return t.kind.placedBy?
t.get("controls.driven")!==0:t.seat>=0?t.seat===this.battle.seat:t.team<0||t.team===this.battle.team}};function Er(o,t,e,n){let i=R("card",n,m("kbd","",o<9?String(o+1):""),t,O(e));return i.dataset.kind=e,i}var Ar=class{constructor(t,e){this.battle=t;this.view=e;this.element.hidden=!0}battle;view;element=m("div","garage panel");#t=[];#e=m("div","");#o;#n=!1;get shown(){
return!this.element.hidden}toggle(){this.#n=!this.#n}choose(t){!this.#t[t]||this.#t[t].hidden||(this.battle.controls.command("choose",{vehicle:t}),this.#n=!1)}get chosen(){
let[t]=this.view.having("spawner.chosen");return t?.kind.traits.spawner?.units[t.get("spawner.chosen")-1]}update(t){let{catalog:e}=this.battle,n=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=n.length<2||!(this.#n||t),!this.shown)return;this.#t.length===0&&(this.#t=n.map((s,a)=>Er(
a,Wo(s,e),s,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#t),this.#e));let i=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[s,a]of this.#t.entries())a.hidden=!!(i>>s&1);let r=n.indexOf(this.chosen??"");if(r!==this.#o){this.#o=r;for(let[
s,a]of this.#t.entries())a.ariaPressed=String(s===r);this.#e.replaceChildren(this.chosen?Or(this.chosen,n,e):"")}}};var qr=class{constructor(t,e){this.battle=t;this.builder=e}battle;builder;element=m("div","shop panel");#t=m("b","");#e=m("span","");#o=[];update(t){let{purse:e,
offers:n,offer:i,full:r}=this.builder;if(this.element.hidden=!t||n.length===0,!e||this.element.hidden)return;this.#o.length===0&&this.#n();let[s,a]=[e.get("buil\
der.funds"),e.get("builder.standing")],c=e.kind.traits.builder?.limit??0;S(this.#t,String(s)),S(this.#e,`${a} of ${c} built`);for(let[l,d]of this.#o.entries())d.
ariaPressed!==String(l===i)&&(d.ariaPressed=String(l===i)),d.classList.toggle("dear",s<(n[l]?.cost??0)||r)}#n(){this.#o=this.builder.offers.map(({kind:e,cost:n},i)=>{
let r=Er(i,Wo(e,this.battle.catalog),e,()=>this.builder.toggle(i));return r.append(m("b","cost",String(n))),r});let t=m("div","purse",m("span","caption","Funds"),
this.#t,this.#e);this.element.append(t,m("div","cards",...this.#o))}};var zr=class{constructor(t){this.orders=t}orders;element=m("div","squad");#t=[];update(){let{own:t,selected:e}=this.orders,n=t.some(({entity:i})=>!i.get("contro\
ls.driven"))?t:[];(n.length!==this.#t.length||n.some((i,r)=>i!==this.#t[r]?.piece))&&this.#e(n);for(let{piece:i,row:r,task:s,bar:a}of this.#t){let[c,l]=[$n(i.entity),
i.entity.get("controls.driven")];S(s,c!=="free"?c??"":l?"you":"on its own"),et(a,qt(i.entity)),r.classList.toggle("selected",e.includes(i))}}#e(t){this.#t=t.map(
e=>{let[n,i]=[m("span",""),m("div","bar")],r=R("panel",()=>this.orders.select(e.entity),O(e.entity.kind.name),n,i);return{piece:e,row:r,task:n,bar:i}}),this.element.
replaceChildren(...this.#t.map(({row:e})=>e))}};var Pd=({units:o})=>o.own?.guns[0]?.mount.weapon.charge,Br=o=>(t,{kinds:e})=>e.some(({traits:n})=>n.controls&&n[o]),[ra,Td,Sd,zu]=[Br("walker"),Br("weapons"),Br(
"arsenal"),Br("orders")],Rr=({orders:o})=>o.own.length>1,io=({builder:o})=>o.offer!==void 0,Bu=[["W A S D","drive",(...o)=>!ra(...o)],["W A S D","walk",ra],["Q \
E","slide sideways",({units:o})=>o.own?.traits.hover?.strafe],["Space","brake",(...o)=>!ra(...o)],["Click","fire",(o,t)=>(Td(o,t)||Sd(o,t))&&!Pd(o)&&!io(o)],["D\
igits, wheel","choose a weapon",Sd],["Hold click","charge, release to fire",o=>Pd(o)&&!io(o)],["F","second weapon",({units:o})=>o.own?.guns.some(({mount:t})=>t.
trigger==="alt_fire")],["R","reload",Td],["Right click","order: move or attack",(o,t)=>zu(o,t)&&!io(o)],["X","order: stop",Rr],["Z","order: as you were",Rr],["S\
hift drag","select units",Rr],["C","drive another unit",Rr],["Digits","build",o=>o.builder.offers.length>0&&!io(o)],["Click","place",io],["Wheel","turn it",io],
["Esc","put it back",io],["V","change vehicle",(o,{kinds:t})=>t.some(({traits:e})=>(e.spawner?.units.length??0)>1)],["G","beacon",(o,{kinds:t})=>t.some(({traits:e})=>e.
beacon)]];function Od(o,t){let{abilities:e}=t;return[...Bu.filter(([i,,r])=>!e.has(`Key${i}`)&&(!r||r(t,o))).map(([i,r])=>[i,r]),...e.tips]}var Cd=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),Lr=class{constructor(t,e){this.view=t;this.sounds=e;t.on("event",({name:n,values:{slot:i=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[n];r&&this.#e[i]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#t=Cd();#e=[];#o;update(t){if(this.element.hidden=!t||!t.traits.health&&t.guns.length===0,!!t){t!==this.#o&&this.#n(t),S(this.#t.value,String(t.entity.get(
"health.points"))),et(this.#t.bar,t.health),this.#t.bar.dataset.state=t.health<.35?"low":"sound";for(let{mount:e,name:n,value:i,bar:r}of this.#e){let{ammo:s,state:a,
progress:c}=nr(this.view,t.entity,e),{magazine:l,burst:d}=e.weapon,f=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),r.dataset.state=a,S(n,f?a:`${O(e.name)}${e.trigger==="alt_fire"?" (F)":""}`),S(i,`${Math.ceil(s/d)} / ${Math.ceil(l/d)}`),et(r,f?c:s/l)}}}#n(t){this.#o=
t,this.#e=t.guns.map(({mount:e})=>({...Cd(),mount:e})),S(this.#t.name,O(t.entity.kind.name));for(let{mount:e,value:n,bar:i}of this.#e)n.className="ammo",i.style.
setProperty("--rounds",String(Math.ceil(e.weapon.magazine/e.weapon.burst)));this.element.replaceChildren(...[this.#t,...this.#e].flatMap(({name:e,value:n,bar:i})=>[
e,n,i]))}};var $r=class{constructor({battle:t,view:e,panels:n},i,r){this.stage=i;this.garage=new Ar(t,e),this.help=new qe(()=>Od(t,i)),this.arsenal=new jo(t,e),this.#t=new _o(
t,e),this.#e=new Cr(t,e,i.abilities),this.#o=new Lr(e,r),this.#n=new zr(i.orders),this.#i=new qr(t,i.builder);let s=[this.#t.element,this.#e.element,this.#n.element,
this.#r],a=m("div","corner",...s,this.#o.element);Nt(t)&&n.append(this.help.element,a,this.arsenal.element,this.#i.element,this.garage.element)}stage;garage;help;arsenal;#t;#e;#o;#n;#i;#r=m(
"p","next panel");update(){let{own:t}=this.stage.units;this.garage.update(!t),this.help.update(),this.#o.update(t),this.arsenal.update(t?.entity),this.#t.update(
t?.entity),this.#e.update(),this.#n.update(),this.#i.update(!this.garage.shown);let{chosen:e}=this.garage;this.#r.hidden=!t||!e||[t,...this.stage.orders.own].some(
({entity:n})=>n.kind.name===e),S(this.#r,`Next: ${O(e??"")}`)}};var sa={drawBackdrop:Jl,portraitOf:Wo,factsOf:Or,measuresOf:Sr,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(o){let t=new lr(o.sound),e=new Tr(o,t),n=new $r(o,e,t);return{bindings:Ql(
o,e,n),frame(i){e.update(i),e.draw(i),n.update()}}}};var Ru=new Map([["tanks",sa],["goblins",gl],["cards",Wc]]),Vt=(o="")=>Ru.get(o)??sa;var Ed=860,Lu=170,$u=matchMedia("(prefers-reduced-motion: reduce)"),Fr=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;subject;#t=0;#e={
x:0,y:0};fit(){let[t,e]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],n=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*e)))),[i,r]=[Math.
ceil(t*n),Math.ceil(e*n)];(i!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:i,height:r}),this.scale=Math.max(.5,Math.round(Math.
sqrt(i*r)/Ed*this.zoom*32)/32)}get bounds(){let[t,e]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.
y-e,bottom:this.y+e}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.
scale)}}lead(t,e,n,i,r){let{left:s,top:a}=this.bounds,c=(l,d,f)=>{let h=Math.min(f/2,this[l]-d-Lu);return T(this.subject?.[l]??t[l]+(e[l]-this[l])*n,h,f-h)};this.#o(
{x:c("x",s,i.width),y:c("y",a,i.height)},r)}#o(t,e){let n=z(this,t)>Ed?1:St(7,e);this.x=Z(this.x,t.x,n),this.y=Z(this.y,t.y,n),this.#t*=1-St(9,e),this.#e={x:H(-1,
1)*this.#t,y:H(-1,1)*this.#t}}shake(t){$u.matches||(this.#t=T(t,this.#t,6))}shows(t,e=0){let{left:n,right:i,top:r,bottom:s}=this.bounds;return t.x>n-e&&t.x<i+e&&
t.y>r-e&&t.y<s+e}toMap(t){let{left:e,right:n,top:i,bottom:r}=this.bounds;return{x:Z(e,n,t.x/innerWidth),y:Z(i,r,t.y/innerHeight)}}frame(t){let{x:e,y:n}=this.origin;
t.setTransform(this.scale,0,0,this.scale,e,n)}};var tt=new Fr(b("field")),Ad;function Fn(o=Ad){if(Ad=o,b("title").hidden&&b("hub").hidden)return;let t=Vt(o?.name??fc());tt.zoom=t.zoom??1,t.drawBackdrop(tt,o?.
kinds??{})}addEventListener("resize",()=>Fn());var Fu=100,Go=class{constructor(t,e,n){this.client=t;this.list=e;this.signal=n;n.addEventListener("abort",()=>e.replaceChildren())}client;list;signal;hear({channel:t,
from:e,text:n}){let i=e.id===this.client.welcome?.player.id,r=t==="team"?m("span","caption","Team "):"";this.#t(m("li",`${t}${i?" own":""}`,r,Ct(e)," ",m("bdi",
"",n)))}async say(t,e){let n=e.value.trim();e.value="";try{if([...n].length>uo.chat)throw new Error(`a line may have at most ${uo.chat} characters`);n&&await this.
client.request("say",{channel:t,text:n})}catch(i){e.value||=n,this.#t(m("li","refusal",Ut(i)))}}#t(t){if(this.signal.aborted)return;let{list:e}=this,n=e.scrollHeight-
e.scrollTop-e.clientHeight<30;e.append(t),e.childElementCount>Fu&&e.firstElementChild?.remove(),n&&(e.scrollTop=e.scrollHeight)}};var Ot=(o,t="")=>m("header","heading",m("h3","",o),m("p","faint",t));function Ir(o,t,e=""){return Object.assign(t,{disabled:o,title:o?e:""})}function ro(o){let t=m(
"div","stack"),e=async()=>{t.replaceChildren(m("p","faint loading","Loading\u2026"));try{t.replaceChildren(...await o())}catch(n){t.replaceChildren(m("p","refus\
al",Ut(n)),R("small",e,"Try again"))}};return e(),t}var In=class{constructor(t){this.titles=t;let e=m("thead","",this.#e("th","",t.map(n=>n.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",e,this.#t))}titles;element;#t=m("tbody","");add(t,e=""){this.#t.append(this.#e("td",e,t))}#e(t,e,n){let i=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",e,...n.map((r,s)=>m(t,i(s),r)))}};function jr(o,t,e){return ro(async()=>{let n=new In(o),i,r=async()=>{let a;
do({rows:a,next:i}=await e(i));while(a.length===0&&i);for(let c of a)n.add(c);return s.hidden=!i,a.length},s=rt("small",r,"Show older");return await r()>0?[n.element,
s]:[m("p","faint",t)]})}var aa={name:"account",title:"Account",open:o=>[ro(async()=>{let t=await rn(location.href);return[o.live("stack",()=>[...Iu(o,t),ju(o),Nu(o)])]})]},Nr=(o,t,...e)=>m(
"section","panel box",Ot(o,t),...e);function Iu({client:o,profile:t},e){let n=s=>t.methods?.includes(s),i=e.filter(({name:s,start:a})=>a&&!n(s)).map(s=>rt("seco\
ndary provider",()=>ui(s,"link"),`Continue with ${s.title}`));if(!n("password")&&e.some(({name:s})=>s==="password")){let s=async({name:a="",password:c=""})=>{await o.
request("link",{method:"password",name:a,password:c}),Rt("You can now sign in with this name and password.")};i.unshift(Kt({id:"link",label:"Register"},s,go(t.name),
ln("Password")))}let r=[];if(i.length>0&&t.guest?r.push(Nr("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that yo\
u own.",...i)):i.length>0&&r.push(Nr("Add a way to sign in","",...i)),n("password")){let s=async({old:c="",password:l=""})=>{await o.request("change_password",{
old:c,new:l}),Rt("Your password is changed.")},a=[ri("Present password","old"),ln("New password")];r.push(Nr("Password","Changing it signs out your other device\
s.",Kt({id:"change-password",label:"Change"},s,...a)))}return r}function ju({client:o,profile:t}){let e=async({name:i=""})=>Rt(`You are now ${(await o.request("\
rename",{name:i})).name}.`),n=t.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return Nr("Name",n,Kt({id:"\
rename",label:"Rename"},e,go(t.name)))}function Nu({client:o,profile:t,host:e}){let{session:n}=e,i=()=>t.guest?Es(t.name,()=>n.signOut()):n.signOut(),r=async()=>{
await o.request("sign_out_everywhere"),Rt("Your other devices are signed out.")},s=Object.assign(R("secondary",i,"Sign out"),{id:"sign-out"}),a=t.guest?Object.assign(
R("secondary",()=>n.switchPlayer(),"Switch player"),{id:"switch-player"}):rt("secondary",r,"Sign out other devices");return m("div","actions",s,a)}var jn=new J("wish"),Nn=new J("awaits-seat");async function Ve(o,t){jn.value=t,t.way==="queue"?await o.request("queue",{game:t.game,mode:t.mode}):t.way==="attem\
pt"?await o.request("attempt",{game:t.game,quest:t.quest}):(Nn.value=!0,Mt("joining"),o.play(t.game,t.mode,t))}var qd={name:"arena",title:"Arena",suits:({quests:o})=>!!o?.length,open:o=>[o.live("stack",()=>_u(o))]},ca=({career:o},t)=>(o.quests?.[t]?.completed??0)>0;function _u(o){
let t=o.economy.quests??[],e=t.filter(({name:i})=>ca(o,i)).length,n=m("div","bar progress");return et(n,e/t.length),[Ot("Arena",`Set battles against bots. You h\
ave completed ${e} of ${t.length}.`),n,m("div","wares",...t.map(i=>Hu(o,i)))]}function Hu(o,t){let e=o.career.quests?.[t.name],n=(t.needs??[]).filter(d=>!ca(o,d)).
map(d=>`\u201C${o.questTitle(d)}\u201D`),i=ca(o,t.name),r=[...t.win?[m("li","","Win the battle")]:[],...(t.goals??[]).map(d=>Wu(d,e))],s=!i&&t.item?` and ${o.item(
t.item)?.title??O(t.item)}`:"",a=()=>Ve(o.client,{way:"attempt",game:o.game.name,quest:t.name}),c=i?m("span","tag gain","Completed"):e?m("span","tag",Gt(e.attempts,
"attempt")):"",l=m("article",`panel ware quest${n.length>0?" locked":""}`,m("header","",m("div","",m("b","",t.title),m("p","caption",o.modeTitle(t.mode))),c),m(
"div","stack tight",m("p","faint",t.story),m("ul","",...r)),m("footer","",m("span","",kt(i?t.repeat:t.reward),s),n.length>0?m("span","faint",`After ${n.join(" a\
nd ")}`):rt("small bright",a,i?"Again":"Start")));return l.dataset.quest=t.name,l}function Wu({statistic:o,at_least:t,at_most:e},n){let i=[t?`at least ${t}`:"",
e===void 0?"":`at most ${e}`],r=n?.last?.[o],s=r!==void 0&&r>=(t??0)&&r<=(e??r),a=r===void 0?"":m("span",s?"gain":"loss",` \xB7 last time ${r}`);return m("li","",
`${O(o)}: ${i.filter(Boolean).join(", ")}`,a)}var _n=(o,t,e)=>m("div","",m("span","caption",o),m("b","",t),m("span","faint",e)),Hn=o=>m("span",o<0?"loss":"gain",tc(o));function zd(o){let{amount:t,earnings:e=[],
balance:n,quest:i,item:r}=o,s=e.map(c=>`${O(c.for)} ${c.amount}`).join(" \xB7 "),a=[_n("Earned",kt(t),s),_n("Balance",kt(n),"")];return o.rated&&a.push(_n("New \
rating",String(o.rating),Hn(o.rating_change??0))),i&&a.push(_n("Quest",o.completed?"Completed":"Not completed",O(i))),r&&a.push(_n("Prize",O(r),"")),a}var Bd={name:"bank",title:"Bank",suits:({daily_grant:o,rewards:t,items:e,quests:n})=>!!(o||t?.length||e?.length||n?.length),open:o=>[...o.economy.daily_grant>0?
[Ot("Bank"),Vu(o)]:[],Ot("Ledger","Everything that has changed your balance."),o.live("",()=>[Du(o)])]};function Vu(o){let{client:t,game:e,economy:n,signal:i}=o,
r=Object.assign(rt("primary",()=>t.request("bank",{game:e.name}),"Claim"),{id:"claim"}),s=m("span","faint"),a=()=>{let d=o.career.next_grant-Date.now()/1e3;r.hidden=
d>0,S(s,d>0?`Claimed. The next is due in ${Pe(d)}.`:"Yours to take, once a day.")};a(),t.on("profile",a,i);let c=setInterval(a,1e3);i.addEventListener("abort",()=>clearInterval(
c));let l=m("div","",m("span","caption","Daily grant"),m("b","",kt(n.daily_grant)),s);return m("div","panel figures grant",l,r)}function Du(o){return jr(["When",
"What","#Amount","#Balance"],"Nothing yet.",async t=>{let{lines:e,next:n}=await o.client.request("ledger",{before:t});return{rows:(e??[]).map(r=>[ni(r.time),Uu(
o,r),Hn(r.amount),kt(r.balance)]),next:n}})}function Gu(o,{game:t,mode:e,quest:n}){let i=t===o.game.name;return n?`Quest: ${i?o.questTitle(n):O(n)}`:e?`Battle: ${o.
client.welcome?.games?.find(({name:s})=>s===t)?.modes?.find(({name:s})=>s===e)?.title??O(e)}`:"Battle"}function Uu(o,t){let{kind:e,detail:n=""}=t;if(e==="bank")
return"Daily grant";if(e==="battle")return Gu(o,t);if(e!=="buy"&&e!=="upgrade")return n?`${O(e)}: ${n}`:O(e);let[i,r=""]=n.split("/"),s=i===o.game.name&&o.item(
r)?.title||O(r);return`${e==="buy"?"Bought":"Upgraded"}: ${s}`}var Rd=o=>o.toLocaleString("en",{maximumFractionDigits:o<10?1:0});function Wn(o,t,{about:e,next:n,controls:i}){let r=f=>o.skin.measuresOf(f,o.kinds),s=o.items.map(
({levels:f})=>r(f.at(-1)?.kind??"")),a=n?r(n):{},c=Object.entries(r(o.kindOf(t))).flatMap(([f,h])=>{let u=m("div","bar");et(u,h/Math.max(1,h,...s.map(q=>q[f]??0)));
let[p,x]=[Rd(h),Rd(a[f]??h)];return[m("span","caption",f),u,m("span","",p,m("span","gain",p===x?"":` \u2192 ${x}`))]}),l=m("header","",o.portraitOf(t),m("div","",
m("b","",t.title),e)),d=m("article","panel ware",l,m("div","measures",...c),m("footer","",...i));return d.dataset.item=t.name,d}var Vn=o=>o.sumUpDeck?"deck":"loadout",la=(o,t)=>o.filter(e=>e===t).length;function Ld(o,t,{max:e,copies:n},i="loadout"){return la(o,t)>=n?n===1?`It is in your ${i}`:
`At most ${n} of a kind`:o.length>=e?`Your ${i} is full`:void 0}var da=(o,t)=>o.filter((e,n)=>n!==t),$d=(o,t)=>[...o.slice(t,t+1),...da(o,t)];function _r(o,t,e,n){let i={game:o.game.name,item:e.name,key:tn()},r=t==="buy"?"Buy ":"Upgrade ",s=rt(`small bright ${t}`,()=>o.client.request(t,i),r,kt(n)),a=n-
o.profile.balance;return Ir(a>0,s,`You need ${a} more`)}var Fd={name:"headquarters",title:"Headquarters",suits:({items:o})=>!!o?.length,open:o=>[new fa(o).element]},fa=class{constructor(t){this.visit=t;this.element=t.
live("stack",()=>this.#n())}visit;element;#t;get#e(){return this.#t??this.visit.career.loadout??[]}async#o(t){let{client:e,game:n,economy:i}=this.visit;if(this.#t=
t,this.element.replaceChildren(...this.#n()),!(t.length<i.loadout.min))try{await e.request("equip",{game:n.name,loadout:t})}catch(r){Et(r),this.#t===t&&(this.#t=
void 0),this.element.replaceChildren(...this.#n())}}#n(){let{visit:t}=this;JSON.stringify(this.#t)===JSON.stringify(t.career.loadout)&&(this.#t=void 0);let{min:e,
max:n}=t.economy.loadout,{length:i}=this.#e,r=Vn(t.skin),s=this.#e.flatMap(f=>t.item(f)??[]).map(f=>t.kindOf(f)),a=t.items.filter(f=>t.levelOf(f)>0),c=["You tak\
e these into battle.",t.skin.sumUpDeck?.(s,t.kinds),i>=n&&a.length>i&&"Remove one to make room for another.",this.#t&&"Saving\u2026"],l=i<e?m("span","loss",`Add\
 ${e-i} more. Until then you keep the ${r} that you had.`):c.filter(Boolean).join(" "),d=Array.from({length:n},(f,h)=>this.#i(h));return[Ot(`${O(r)} \xB7 ${i} o\
f ${n}`,l),Object.assign(m("div","cards slots",...d),{id:"loadout"}),Ot("What you own",`An upgrade counts in every battle that takes ${r}s.`),m("div","wares",...a.
map(f=>this.#r(f)))]}#i(t){let e=this.#e,n=this.visit.item(e[t]);if(!n)return m("div","card vacant");let i=R("small remove",()=>this.#o(da(e,t)),"\xD7");Object.
assign(i,{title:"Remove",ariaLabel:`Remove ${n.title}`});let r=this.visit.skin.sumUpDeck?"":t===0?m("span","tag","First"):R("small lead",()=>this.#o($d(e,t)),"P\
ut first"),s=m("div","card still",this.visit.portraitOf(n),n.title,r,i);return s.dataset.item=n.name,s}#r(t){let{visit:e}=this,[n,i,r]=[this.#e,e.economy.loadout,
e.levelOf(t)],s=t.levels[r],a=la(n,t.name),c=i.copies>1?`Add \xB7 ${a} of ${i.copies}`:a?"Equipped":"Equip",l=Ld(n,t.name,i,Vn(e.skin)),d=Ir(!!l,R("small equip",
()=>this.#o([...n,t.name]),c),l),f=s?_r(e,"upgrade",t,s.price):m("span","faint",r>1?"Top level":""),h=t.levels.length>1?m("p","caption",`Level ${r} of ${t.levels.
length}`):"",u=m("div","",h,m("p","faint",t.description));return Wn(e,t,{about:u,next:s?.kind,controls:[d,f]})}};var Hr=["kills","deaths","damage"],Id="record.";function Uo(o){let t=[],e=[];for(let n of o.entities.values()){n.has("score.points")&&(t[n.team]=n.get("score.po\
ints"));let i=[...n.kind.slots.keys()].filter(r=>r.startsWith(Id));i.length!==0&&(e[n.seat]=Object.fromEntries(i.map(r=>[r.slice(Id.length),n.get(r)])))}return{
scores:t,seats:e}}var Dn=(o,t)=>1+(o??[]).filter(e=>e>(o?.[t]??0)).length,ma=(o,t,e)=>m("tr",t,...e.map(n=>m(o,"",n)));function Wr(o,{scores:t,seats:e,titles:n=[]}){
let i=Ku(e),r=(f,h="")=>e?.[f]?.[h]??0,s=o.scene.parameters?.bots!=="off"&&!o.scene.absence?.lapse_days,a=Array.from({length:o.scene.seats},(f,h)=>h).filter(f=>s||
o.roster.has(f)||r(f,"deaths")>0).sort((f,h)=>r(h,i[0])-r(f,i[0])),c=f=>{let h=o.roster.get(f),u=h?.forfeited||r(f,"forfeited")?" (gave up)":h?.away?" (away)":"";
return gt(o,f)+u},l=[...i.map(O),...n.length>0?["Titles"]:[]],d=(f,...h)=>{let u=n.filter(q=>q.seat===f).map(({title:q,description:I})=>Object.assign(m("span","\
tag",q),{title:I??""})),p=i.map(q=>String(r(f,q))),x=f===o.seat?"own":o.roster.has(f)?"":"bot";return ma("td",x,[...h,...p,...n.length>0?[m("div","titles",...u)]:
[]])};if(oe(o.scene)){let f=u=>t?.[u]??0,h=a.sort((u,p)=>f(p)-f(u)).map(u=>{let p=Xt(m("b","place",String(Dn(t,u))),xo(o,u));return d(u,m("span","",p,c(u)),m("b",
"",String(f(u))))});return[m("table","everyone",ma("th","",["Player","Score",...l]),...h)]}return Je(o).map(f=>{let h=a.filter(x=>o.teamOf(x)===f).map(x=>d(x,c(
x))),u=m("caption","",ne(o,f),m("b","",String(t?.[f]??0))),p=m("table","",u,ma("th","",["Player",...l]),...h);return Xt(p,pt(o,f))})}function Ku(o){let t=new Set(
o?.flatMap(n=>Object.keys(n??{})));t.delete("forfeited");let e=n=>Hr.includes(n)?Hr.indexOf(n):Hr.length;return[...t].filter(n=>Hr.includes(n)||o?.some(i=>i?.[n])).
sort((n,i)=>e(n)-e(i))}function jd(o,{titles:t=[]}){return t.filter(({seat:e})=>e===o.seat).map(({title:e,description:n=""})=>m("div","panel",m("b","",e),n))}function Nd(o,{result:t,reason:e,message:n}){let r=t?Yu(o,t):e==="forfeited"?"Surrendered":"Battle stopped";S(b("verdict"),r),b("verdict").dataset.verdict=r,S(b(
"verdict-detail"),n??(t?Ju(o,t):"")),S(b("verdict-explanation"),t?.explanation??""),b("verdict-explanation").hidden=!t?.explanation,b("replay").hidden=e!=="fini\
shed"&&e!=="stopped",b("replay").onclick=()=>Hd(o.id),b("honours").replaceChildren(...t?jd(o,t):[]),b("results").replaceChildren(...Wr(o,t??Uo(o.view))),Mt("res\
ult")}function Yu(o,{winner:t,tied:e,scores:n}){if(ut(o))return t<0?"Draw":"Battle over";if(t===o.team)return"Victory";if(t<0&&(e?.includes(o.team)??!0))return"\
Draw";let i=Dn(n,o.team);return oe(o.scene)&&i>1?`${oi(i)} place`:"Defeat"}function Ju(o,{winner:t,tied:e}){if(e)return`${new Intl.ListFormat("en").format(e.map(
i=>ne(o,i)))} tie for first`;if(t<0)return"";let n=oe(o.scene)?"wins":`${t<o.scene.teams?"hold":"take"} the field`;return`${ne(o,t)} ${n}`}function ie(o,t,...e){
S(b("problem"),o),S(b("problem-detail"),t),b("remedies").replaceChildren(...e.map(([n,i],r)=>R(r?"secondary":"primary",()=>i(),n))),Mt("problem")}function _d({code:o,
reason:t,refusal:e},n,i){if(o===se.wrongProtocol)ie("This page is out of date","The server runs another version.",["Reload",()=>location.reload()]);else if(o===
se.replaced)ie("Playing elsewhere","Another window or device took over this player.",["Play here",n],["Play as somebody else",i]);else if(o===se.banned){let r=vs(
e?.message??t,e?.retry_after);ie("This account is banned",r,["Try again",n],["Use another account",i])}else if(o===se.kicked)ie("Removed by an operator",t,["Com\
e back",n]);else if(e){let r=e.code==="unavailable"?"The server is busy":"Not signed in";ie(r,Ut(new lt(e)),["Try again",n])}else{let r=t?`The connection closed\
: ${t}.`:"The server cannot be reached.";ie("Connection lost",r,["Reconnect",n])}}var ha=Te("link");function ua(o){let t=new URLSearchParams(o.split("#")[1]),e=t.get("team");return{code:t.get("join")??o.trim(),team:e?Number(e):void 0}}function Wd(){
location.hash.startsWith("#join=")&&(ha.value=ua(location.hash),history.replaceState(null,"",location.pathname+location.search))}Wd();addEventListener("hashchan\
ge",Wd);function Vd(o,t){let e=()=>{let[n,{standing:i}]=[ha.value,o];!n||!i||(ha.value=void 0,i.code?.toLowerCase()!==n.code.toLowerCase()&&o.request("enter",n).
catch(Et))};o.on("standing",e),addEventListener("hashchange",e,{signal:t})}function Dr(o,t){let e=`${location.origin}${location.pathname}${location.search}#join\
=${o}`,n=[Vr("Into the smallest team",e)];t&&t.scene.teams>1&&n.push(Vr("Into your team",`${e}&team=${t.team}`));let i=m("p","","Whoever opens a link takes a se\
at. The battle's code is ",m("b","",o),".");cn("Invite to this battle",i,...n,m("div","actions",R("secondary",te,"Done")))}function Vr(o,t){let e=jt({value:t,readOnly:!0,
onfocus:()=>e.select()}),n=rt("secondary",()=>navigator.clipboard.writeText(t).then(()=>n.replaceChildren("Copied")),"Copy");return n.hidden=!isSecureContext,m(
"div","form",m("label","field",m("span","caption",o),e),n)}var pa=[25,50,100,200,400,800],Dd=5,Qu=250,Xu="Drag or WASD: look round \xB7 Click a unit: follow \xB7 Wheel: zoom \xB7 Tab: scores";function ga(o,t,e){return Object.
assign(document.createElement(o),{id:t,ariaLabel:e})}var Gr=class{constructor(t,e,n,i){this.viewer=t;this.director=e;let{leave:r,linkTo:s}=n,a=R("small replay",
()=>this.#T(s?.(t.showing?.battle??"")??""),"Share");a.hidden=!s,this.#n.append(...pa.map(c=>new Option(`${c/100}\xD7`,String(c)))),this.#a=m("div","panel",m("d\
iv","replay",this.#t,this.#o,this.#e,this.#n),m("div","",m("b","live","Live"),this.#i,this.#r,a,m("small","",Xu))),this.#a.id="watch-bar",b("hud").append(this.#a,
this.#s);for(let c of["share","surrender"])b(c).hidden=!0;Object.assign(b("leave"),{hidden:!r,onclick:r??null}),this.#h(i),t.on("showing",c=>this.#M(c)),t.on("r\
oster",()=>this.#w()),t.on("refused",()=>{this.#c=void 0}),t.on("paused",({paused:c,message:l=""})=>this.#x(c&&"Paused",Bt(l))),t.on("ended",c=>this.#P(c,R("pri\
mary",n.replay,"Watch the replay"))),i.addEventListener("abort",()=>{clearTimeout(this.#l),te(),this.#a.remove(),this.#s.remove(),delete b("hud").dataset.watching})}viewer;director;#t=Object.
assign(R("",()=>this.#g()),{id:"watch-toggle"});#e=Object.assign(m("span",""),{id:"watch-time"});#o=Object.assign(ga("input","watch-seek","Time"),{type:"range"});#n=ga(
"select","watch-speed","Speed");#i=ga("select","watch-side","Watch as");#r=Object.assign(R("small",()=>this.director.next()),{id:"watch-follow",title:"Follow th\
e next player (N)"});#s=Object.assign(m("div","panel"),{id:"watch-verdict",hidden:!0});#a;#c;#l;#f=!1;#d=!1;#m="";get wantsScoreboard(){return this.#d||this.#s.
classList.contains("final")}update(t){let{showing:e,battle:n}=this.viewer;if(!e||!n)return;let i=this.#c??(t||e.tick),r=(a=0)=>Zt(Math.floor((a-(e.first??0))*n.
scene.tick_ms/1e3));this.#f||(this.#o.valueAsNumber=i),S(this.#e,`${r(i)} / ${r(e.last)}`);let{followed:s}=this.director;S(this.#r,s?`Following ${s}`:"Free came\
ra")}#h(t){let{viewer:e}=this;this.#o.oninput=()=>this.#v(this.#o.valueAsNumber),this.#o.onpointerdown=this.#o.onlostpointercapture=({type:i})=>{this.#f=i==="po\
interdown"},this.#n.onchange=()=>e.cue({speed:Number(this.#n.value)}),this.#i.onchange=()=>e.cue(JSON.parse(this.#i.value));for(let i of["change","pointerup"])this.#a.
addEventListener(i,({target:r})=>{r instanceof HTMLElement&&(i==="change"||r.tagName!=="SELECT")&&r.blur()});addEventListener("keydown",i=>this.#p(i),{signal:t});
let n=()=>{this.#d=!1};for(let i of["keyup","blur"])addEventListener(i,n,{signal:t})}#p(t){let n={Space:()=>t.repeat||this.#g(),ArrowLeft:()=>this.#y(-Dd),ArrowRight:()=>this.#y(
Dd),ArrowUp:()=>t.repeat||this.#b(1),ArrowDown:()=>t.repeat||this.#b(-1),KeyN:()=>this.director.next(),Tab:()=>{this.#d=!0}}[t.code];!n||t.target!==document.body||
t.ctrlKey||t.metaKey||t.altKey||(t.preventDefault(),n())}get#u(){return this.viewer.showing?.live?void 0:this.viewer.showing}#g(){let t=this.#u;t&&this.viewer.cue(
{paused:!t.paused,...t.tick===t.last&&{tick:t.first}})}#b(t){let e=this.#u&&pa[pa.indexOf(this.#u.speed)+t];e&&this.viewer.cue({speed:e})}#y(t){let e=this.viewer.
battle?.scene.tick_ms;!this.#u||!e||(this.#o.valueAsNumber+=Math.round(t*1e3/e),this.#v(this.#o.valueAsNumber))}#v(t){this.#c=t,!this.#l&&(this.viewer.cue({tick:t}),
this.#l=setTimeout(()=>{this.#l=void 0,this.#c!==void 0&&this.#c!==t&&this.#v(this.#c)},Qu))}#M(t){let{live:e,first:n,last:i,tick:r,paused:s,speed:a,seat:c,ending:l}=t;
r===this.#c&&(this.#c=void 0),b("hud").dataset.watching=`${e?"live":"replay"} ${c<0?"team":"seat"}`,Object.assign(this.#o,{min:n??0,max:i??0}),this.#t.ariaLabel=
this.#t.title=this.#t.dataset.does=s?"Play":"Pause",this.#n.value=String(a),this.#w(),l&&r===i?this.#P(l):e||this.#x(!1)}#w(){let{showing:t,battle:e}=this.viewer;
if(!t||!e)return;let n=[...t.teams.map(i=>[Gd(e,i),JSON.stringify({team:i})]),...(t.seats??[]).map(i=>[`Seat of ${gt(e,i)}`,JSON.stringify({seat:i})])];n.join()!==
this.#m&&this.#i.replaceChildren(...n.map(([i,r])=>new Option(i,r))),this.#m=n.join(),this.#i.value=JSON.stringify(t.seat<0?{team:t.team}:{seat:t.seat}),this.#i.
disabled=n.length<2}#P({result:t,message:e=""},...n){let{battle:i}=this.viewer,r=i&&t&&t.winner>=0&&`${Gd(i,t.winner)} won`,s=e?Bt(e):t?.explanation??"";this.#x(
r||(t?"Draw":"Battle stopped"),s,...n),this.#s.classList.add("final")}#x(t,...e){this.#s.hidden=!t,this.#s.classList.remove("final"),this.#s.replaceChildren(m("\
b","",t||""),...e)}#T(t){cn("Share this replay",m("p","","Whoever opens the link and signs in can watch it, as any side."),Vr("Link",t),m("div","actions",R("sec\
ondary",te,"Done")))}};function Gd(o,t){if(t===bs)return"All-seeing";if(t>=o.scene.teams)return"The attackers";if(oe(o.scene))return gt(o,t);let[e,...n]=[...o.roster.
values()].filter(({seat:i})=>o.teamOf(i)===t);return`Team ${t+1}${e?` (${e.name}${n.length>0?` +${n.length}`:""})`:""}`}var Ud={KeyW:{x:0,y:-1},KeyA:{x:-1,y:0},KeyS:{x:0,y:1},KeyD:{x:1,y:0}},Zu=110,tp=40,ep=4,ya=[.5,.7,1,1.4],op=150,Ur=class{zoom=1;#t;#e;#o;#n;#i=new Set;#r;#s=0;constructor(t){
let e=(n,i)=>addEventListener(n,i,{signal:t});e("keydown",({code:n,ctrlKey:i,metaKey:r,altKey:s})=>{n in Ud&&!i&&!r&&!s&&this.#i.add(n)}),e("keyup",({code:n})=>this.#i.
delete(n)),e("blur",()=>this.#i.clear()),e("pointerdown",n=>this.#d(n)),e("pointermove",n=>this.#m(n)),e("pointerup",n=>this.#h(n)),e("wheel",({deltaY:n,target:i})=>i===
tt.canvas&&this.#p(-Math.sign(n))),t.addEventListener("abort",()=>{tt.subject=void 0})}get followed(){let t=this.#o??an;return this.#t&&t>=0?gt(this.#t,t):this.#n&&
O(this.#n.kind.name)}attach(t,e){let n=this.#t;(t.team!==n?.team||t.seat!==n.seat)&&(this.#o=tt.subject=void 0),[this.#t,this.#e,this.#n]=[t,e,void 0]}update(){
let t=[...this.#i].flatMap(e=>Ud[e]??[]);if(t.length>0){let e=n=>tt[n]+t.reduce((i,r)=>i+r[n]*Zu,0);this.#f({x:e("x"),y:e("y")})}if(this.#o??=this.#l(),!this.#n||
this.#e?.entities.get(this.#n.id)!==this.#n){let e=this.#a.filter(({seat:n})=>n>=0&&n===this.#o);this.#n=e.find(n=>n.get("controls.driven"))??e.find(n=>n.kind.traits.
controls)??e[0]}this.#n&&(tt.subject=_t(this.#n))}next(){let t=this.#c;this.#o=t.find(e=>e>(this.#o??an))??t[0],this.#n=void 0}get#a(){return this.#e?.having("b\
ody.x").filter(t=>!t.remembered)??[]}get#c(){return this.#a.flatMap(({seat:t})=>t<0?[]:t).sort((t,e)=>t-e)}#l(){let t=this.#t;if(!t)return;let e=({seat:i,team:r})=>Nt(
t)?i===t.seat:i>=0&&(ut(t)||r===t.team),n=this.#a.filter(i=>i.kind.traits.controls&&e(i)).map(({seat:i})=>i);return n.find(i=>t.roster.has(i))??n[0]}#f(t){[this.#o,
this.#n,tt.subject]=[an,void 0,t]}#d({target:t,offsetX:e,offsetY:n,clientX:i,clientY:r}){let[s,a]=[b("minimap"),this.#t?.terrain];t===tt.canvas&&(this.#r={from:{
x:i,y:r},moved:!1}),!(t!==s||!a)&&this.#f({x:e/s.clientWidth*a.width,y:n/s.clientHeight*a.height})}#m({clientX:t,clientY:e}){let n=this.#r;if(!n||!n.moved&&z(n.
from,{x:t,y:e})<ep)return;let[i,r]=[tt.toMap(n.from),tt.toMap({x:t,y:e})];tt.x+=i.x-r.x,tt.y+=i.y-r.y,this.#f({x:tt.x,y:tt.y}),this.#r={from:{x:t,y:e},moved:!0}}#h({
clientX:t,clientY:e}){let n=this.#r?.moved===!1;if(this.#r=void 0,!n)return;let i=s=>z(_t(s),tt.toMap({x:t,y:e})),[r]=this.#a.sort((s,a)=>i(s)-i(a));r&&i(r)<tp&&
([this.#o,this.#n]=[r.seat,r])}#p(t){performance.now()-this.#s<op||(this.#s=performance.now(),this.zoom=ya[T(ya.indexOf(this.zoom)+t,0,ya.length-1)]??1)}};var Gn=.1,np=1;function Kr(o,t,e){Object.assign(window,{foglinePicture:o});let n=performance.now();function i(r){if(t.aborted)return;requestAnimationFrame(i);let s=(r-
n)/1e3;n=r,e(s>np?s:T(s,0,Gn),r)}Mt("battle"),requestAnimationFrame(i)}var Jt=new Si,Kd=Te("muted");function ba(o){Jt.muted=Kd.value=o,S(b("mute"),o?"Sound off":"Sound on")}ba(Kd.value??!1);b("mute").onclick=()=>ba(!Jt.muted);addEventListener(
"keydown",o=>{!b("hud").hidden&&o.key.toLowerCase()==="m"&&!o.repeat&&ba(!Jt.muted)});for(let o of["pointerdown","keydown"])addEventListener(o,()=>Jt.unlock());var ip=12,Yr=class{constructor(t,e,n){this.battle=t;this.view=e;this.sound=n;e.on("tick",()=>{e.cut&&([this.#o,this.#n,this.#i]=[void 0,[],0])});let i=Array.from(
{length:t.scene.unseated_teams??0},(c,l)=>t.scene.teams+l),r=oe(t.scene)?Je(t).slice(0,2):[...Je(t),...i];this.#t=r.map(c=>({team:c,name:m("span","caption",ne(t,
c)),value:m("b",""),bar:m("div","bar")}));let[s="",...a]=this.#t.map(({team:c,name:l,value:d,bar:f})=>Xt(m("div","score",l,d,f),pt(t,c)));b("scores").replaceChildren(
s,b("clock"),...a)}battle;view;sound;#t;#e="";#o;#n=[];#i=0;#r=Number.NEGATIVE_INFINITY;update(){let{view:t}=this,[[e],[n]]=[t.having("match.ends_at"),t.having(
"waves.wave")],[i,r]=[e?.get("match.ends_at"),e?.get("match.score_limit")];S(b("time"),i?Zt(t.secondsUntil(i)):"\u221E"),oe(this.battle.scene)&&this.#s();for(let{
team:c,name:l,value:d,bar:f}of this.#t){let h=t.having("score.points").find(x=>x.team===c)?.get("score.points")??0,u=this.#a(c),p=c>=this.battle.scene.teams;if(f.
parentElement?.toggleAttribute("hidden",p&&!n),n&&p)S(l,"Wave"),S(d,`${n.get("waves.wave")} / ${n.get("waves.total")}`),et(f,n.get("waves.wave")/n.get("waves.to\
tal",1));else if(u!==void 0){let x=ut(this.battle)?ne(this.battle,c):c===this.battle.team?"Our":"Their";S(l,`${x} base`),S(d,`${Math.ceil(u*100)}%`),et(f,u)}else
S(d,String(h)),et(f,r?h/r:0)}let s=this.#a(this.battle.team),a=n?"Hold the base":s!==void 0?"Destroy their base":r?`First to ${r}`:"";a&&a!==this.#e&&Lt(a),this.#e=
a,S(b("goal"),n?this.#l(n):s!==void 0?this.#c():a),this.#f(),this.#d(s??0)}#s(){let{battle:t}=this,{scores:e}=Uo(this.view),n=Je(t).sort((r,s)=>(e?.[s]??0)-(e?.[r]??
0)),i=ut(t)?n:[t.team,...n.filter(r=>r!==t.team)];for(let[r,s]of this.#t.entries())s.team=i[r]??s.team,S(s.name,`${oi(Dn(e,s.team))} \xB7 ${ne(t,s.team)}`),s.name.
parentElement&&Xt(s.name.parentElement,pt(t,s.team))}#a(t){let e=this.view.having("garrison.fallen").find(r=>r.team===t),n=e?.kind.traits.garrison?.base??"";if(!e||
!this.battle.catalog[n]?.health)return;let i=this.view.having("health.points").find(r=>r.team===t&&r.kind.name===n);return e.get("garrison.fallen")?0:i?qt(i):1}#c(){
let t=this.view.having("score.points"),e=Je(this.battle).map(i=>t.find(r=>r.team===i)?.get("score.points")),n=new Set(e).size===1&&Vt(this.battle.scene.game).tieBreak;
return n?`${e.join(" : ")} \xB7 ${n}`:`Points ${e.join(" : ")}`}#l(t){let[e,n,i]=[t.get("waves.wave"),t.get("waves.alive"),t.get("waves.next_at")];return e>(this.#o??
e)&&(Lt(e===t.get("waves.total")?"The last wave":`Wave ${e}`),this.sound.chime(392,311,262)),this.#o=e,n||!i?`${n} attacking`:`Next wave in ${Zt(this.view.secondsUntil(
i))}`}#f(){let t=yr(this.battle,this.view),e=t.map(({holder:n})=>n);if(!(e.join()===this.#n.join()&&b("outposts").childElementCount===e.length)){for(let[n,i]of this.#n.
entries()){if(ut(this.battle)||i===e[n]||![i,e[n]].includes(this.battle.team))continue;let r=i!==this.battle.team;Lt(r?"Outpost taken":"Outpost lost"),this.sound.
chime(...r?[440,660]:[440,330])}this.#n=e,b("outposts").replaceChildren(...t.map(({color:n})=>Xt(m("i",""),n)))}}#d(t){t<this.#i&&-this.view.secondsUntil(this.#r)>
ip&&(this.#r=this.view.tick,Lt("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#i=t}};var rp=5,sp=7e3,Ko=class{constructor(t,e,n){this.battle=t;this.view=e;this.sound=n;this.#t=new Yr(t,e,n),b("feed").replaceChildren(),S(b("fate"),"Get ready"),e.
on("event",i=>this.#n(i))}battle;view;sound;#t;#e="";update(t,e){let{view:n}=this;S(b("ping"),t===void 0?"":`${t} ms`),this.#t.update(),this.#o(e);let i=n.having(
"controls.driven").some(s=>s.get("controls.driven")),r=n.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");b("respawn").toggleAttribute("hidden",i||!r),
S(b("countdown"),`Back in ${Math.max(1,Math.ceil(n.secondsUntil(r??0)))}`)}#o(t){if(b("scoreboard").toggleAttribute("hidden",!t),!t)return;let e=Uo(this.view),n=JSON.
stringify([e,...this.battle.roster]);n!==this.#e&&b("scoreboard").replaceChildren(...Wr(this.battle,e)),this.#e=n}#n({name:t,values:{killer:e=-1,victim:n=-1,reason:i=0,
amount:r=0}}){(t==="hurt"||t==="killed")&&Vt(this.battle.scene.game).impersonal||(t==="hurt"&&b("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),t==="ki\
lled"&&n>=0&&this.#i(e,n),!(t!=="place_refused"&&t!=="order_refused")&&(Lt((t==="place_refused"?ad:ld)[i]??"Refused"),this.sound.buzz()))}#i(t,e){let{battle:n}=this,
i=t<0||t===e,r=d=>Xt(m("b","",gt(n,d)),xo(n,d)),{killed:s="destroyed"}=Vt(n.scene.game),a=i?[r(e),` was ${s}`]:[r(t),` ${s} `,r(e)],c=m("li",t===n.seat||e===n.seat?
"own":"",...a),l=b("feed");l.append(c),l.childElementCount>rp&&l.firstElementChild?.remove(),setTimeout(()=>c.remove(),sp),e===n.seat?S(b("fate"),O(s)+(i?"":` b\
y ${gt(n,t)}`)):t===n.seat&&(Lt(`${gt(n,e)} ${s}`),this.sound.chime(523,659,784))}};function Yd(o,t,e,n,i){let r=o.playback(t),s=b("panels");s.replaceChildren();let a=new qo({battle:t},tt,b("minimap"),AbortSignal.abort()),c=Vt(t.scene.game),l=()=>{
tt.zoom=(c.zoom??1)*e.zoom};l();let d=c.open({battle:t,view:r,camera:tt,sound:Jt,input:a,panels:s}),f=new Ko(t,r,Jt);e.attach(t,r),Kr(r,i,h=>{let u=o.showing?.paused?
1:(o.showing?.speed??100)/100;l(),tt.fit(),Jt.listener=tt,r.advance(),e.update(),d.frame(Math.min(h*u,Math.max(h,Gn))),f.update(void 0,n.wantsScoreboard),n.update(
r.frame.tick)})}var ap=4,cp=500;function va(o,t){let e=new AbortController,n=0;t.addEventListener("abort",()=>e.abort());function i(c,l){e.abort();let d=o.leave?[["Back",o.leave]]:
[];ie("Cannot watch",Bt(c),...d,["Try again",()=>s(l)])}function r({refusal:c,reason:l,code:d},f){c||d!==1001&&d!==1006||n===ap?i(c?.message??(l||"the server ca\
nnot be reached"),f):setTimeout(()=>s(f),cp*2**n++)}async function s(c){if(t.aborted)return;e.abort(),e=new AbortController;let{signal:l}=e;Mt("opening");try{let d=await o.
ticket();l.aborted||a(d,c,l)}catch(d){if(!(d instanceof lt))throw d;l.aborted||i(d.message,c)}}function a(c,l,d){let f=new sn({url:new URL("watch",location.href).
href.replace(/^http/,"ws"),ticket:c,cue:l});Object.assign(window,{viewer:f});let h=new Ur(d),u=new Gr(f,h,{...o,replay:()=>s({})},d),p=new AbortController;d.addEventListener(
"abort",()=>{f.close(),p.abort()}),f.on("battle",x=>{n=0,p.abort(),p=new AbortController,Yd(f,x,h,u,p.signal)}),f.on("refused",x=>Et(new lt(x))),f.on("closed",x=>r(
x,lp(f)??l))}s({})}function lp({showing:o,battle:t}){if(!o)return;let{live:e,team:n,seat:i,speed:r,paused:s}=o;return e?{team:n}:{team:n,seat:i,speed:r,paused:s,
tick:t?.view.frame.tick||o.tick}}var wa=Te("watch"),xa=(o,t)=>`#${o}=${encodeURIComponent(t)}`,Qr=o=>new URLSearchParams(location.hash.slice(1)).get(o),Xr=(o,t)=>Object.assign(m("a","watch","Wa\
tch"),{href:xa(o,t)});function Hd(o){location.hash=xa("replay",o)}function Jd(){let o=["replay","friend"].find(Qr);return o?(wa.value={way:o,id:Qr(o)??""},history.
replaceState(null,"",location.pathname+location.search),!0):!1}var Jr=Qr("ticket"),Qd=new EventTarget;Jd();addEventListener("hashchange",()=>{Qr("ticket")!==Jr?
location.reload():Jd()&&Qd.dispatchEvent(new Event("link"))});function Xd(){return Jr&&va({ticket:async()=>Jr},new AbortController().signal),!!Jr}function Zd(o,t,e){
let n,i=()=>{n?.abort(),n=wa.value=void 0},r=()=>{let s=wa.value;if(!s||!o.standing)return;if(o.standing.state==="in_battle"){i(),Rt("Leave your battle before y\
ou watch another.");return}let a=s.way==="friend"?{player:s.id}:{battle:s.id},c=async()=>{let{ticket:d,battle:f}=await o.request("watch",a);return a={battle:f},
d},l=()=>{i(),t()};n?.abort(),n=new AbortController,va({ticket:c,leave:l,linkTo:d=>new URL(xa("replay",d),location.href).href},n.signal)};o.on("standing",()=>n||
r()),o.on("battle",i),Qd.addEventListener("link",r,{signal:e}),e.addEventListener("abort",()=>n&&i())}var dp=["When","Battle","Against","Outcome","#Length","#Earned","#Rating","#Replay"],fp={win:"gain",loss:"loss",forfeit:"loss"},tf={name:"history",title:"Histor\
y",open(o){let{wins:t,draws:e,losses:n}=o.career;return[Ot("Match history",`Rated battles: ${t} won, ${e} drawn, ${n} lost.`),jr(dp,"You have finished no battle\
 yet.",async i=>{let{battles:r,next:s}=await o.client.request("history",{game:o.game.name,before:i});return{rows:(r??[]).map(a=>mp(o,a)),next:s}})]}};function mp(o,t){
let{quest:e,opponents:n=[],outcome:i}=t,r=n.flatMap((a,c)=>[c>0?", ":"",Ct(a)]),s=Object.entries(t.statistics??{}).map(([a,c])=>`${O(a)} ${c}`);return[ni(t.time),
e?o.questTitle(e):o.modeTitle(t.mode),r.length>0?m("span","",...r):m("span","faint","Bots"),Object.assign(m("span",fp[i]??"",O(i)),{title:s.join(" \xB7 ")}),Zt(
t.seconds),kt(t.amount),t.rated?m("span","",`${t.rating} `,Hn(t.rating_change??0)):"",Xr("replay",t.battle)]}var ef={name:"leaderboard",title:"Leaderboard",suits:(o,{modes:t})=>t?.some(({ranked:e})=>e)??!1,open:({client:o,game:t,profile:e})=>[ro(async()=>{let n=await o.
request("leaderboard",{game:t.name,limit:100}),i=n.leaders??[];n.own&&i.every(({id:a})=>a!==e.id)&&i.push(n.own);let r=new In(["#Place","Player","#Rating","#Won",
"#Drawn","#Lost"]);for(let a of i){let c=[a.rating,a.wins,a.draws,a.losses].map(String);r.add([String(a.place),Ct(a),...c],a.id===e.id?"own":"")}let s=n.own?`Yo\
u are number ${n.own.place} of ${Gt(n.count,"rated player")}.`:"Fight a ranked battle against a person to get a place.";return[Ot("Leaderboard",s),i.length>0?r.
element:m("p","faint","Nobody has one yet.")]})]};var hp=o=>Number.parseInt(o,10)*(o.endsWith("m")?60:1);function of(o,t,e){let{name:n,type:i,choices:r,min:s=0,max:a=0}=o,c=m("b",""),l=document.createElement(r?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(r??[]).map(f=>new Option(O(f),f))),l.value=r?.includes(t)?t:o.default;else{let f=i==="time"?hp(
t):Number(t),h=i==="time"&&(f-s)%30===0?30:1;Object.assign(l,{type:"range",min:s,max:a,step:h,value:f})}l.name=n;let d=()=>{e(i==="time"?`${l.value}s`:l.value),
r||S(c,i==="time"?Zt(Number(l.value)):l.value)};return l.oninput=d,d(),m("label","",m("span","caption",o.title),c,l)}function nf(o,t){let e=new J(`choice:${o.game.name}:${t.name}`),n=m("div","stack"),i=a=>{let c=e.value,l={},d={game:o.game.name,mode:a.name,parameters:l},f=(t.sets.
includes("parameters")?a.parameters??[]:[]).map(q=>{let I=c?.mode===a.name?c.parameters?.[q.name]:void 0;return of(q,I??q.default,j=>{l[q.name]=j,e.value=d})}),
h=q=>{d.vehicle=q,e.value=d},u=t.sets.includes("vehicle")?up(o,a):[],x=u.length>(a.kit==="only"?1:0)?pp(o,a,u,c?.vehicle,h):a.kit?[gp(o)]:[];e.value=d,rf(r,q=>q.
mode===a.name),n.replaceChildren(m("div","parameters",...f),...x,...t.finish(a,d))},r=t.modes.map(a=>{let c=o.skin.blurbs[a.name]??t.blurbOf?.(a)??"",l=R("card",
()=>i(a),m("b","",a.title),c);return l.dataset.mode=a.name,l}),s=t.modes.find(({name:a})=>a===e.value?.mode)??t.modes[0];return s&&i(s),[m("div","cards modes",...r),
n]}function rf(o,t){for(let e of o)e.ariaPressed=String(t(e.dataset))}function up(o,t){let e=t.vehicles??[];if(t.kit!=="only")return e;let n=(o.career.loadout??
[]).flatMap(i=>o.item(i)?.levels[0]?.kind??[]);return[...new Set(n)].filter(i=>e.includes(i))}function pp(o,t,e,n,i){let r=h=>t.kit?o.items.find(({levels:u})=>u[0]?.
kind===h):void 0,s=(h,u=r(h))=>u?o.kindOf(u):h,a=m("div",""),c=h=>{i(h),rf(l,u=>u.kind===h),a.replaceChildren(o.skin.factsOf(s(h),e.map(u=>s(u)),o.kinds))},l=e.
map(h=>{let u=R("card",()=>c(h),o.skin.portraitOf(s(h),o.kinds),O(h));return u.dataset.kind=h,u}),d=t.kit?o.item(o.career.loadout?.[0])?.levels[0]?.kind:n,f=e.find(
h=>h===d)??e[0];return f&&c(f),e.length<2?[]:[m("div","cards vehicles",...l),a]}function gp(o){let t=(o.career.loadout??[]).flatMap(r=>o.item(r)??[]),e=t.map(r=>m(
"div","card still",o.portraitOf(r),r.title)),n=R("small",()=>o.host.go("headquarters"),"Change"),i=m("div","stack tight",m("span","caption",`Your ${Vn(o.skin)}`),
m("div","cards slots",...e,n));return i.hidden=t.length===0,i}var sf=new J("way"),cf={name:"play",title:"Play",open(o){let t=m("div","stack"),e=n=>{sf.value=n.name,t.replaceChildren(...nf(o,n))};return[po(yp(o).filter(({modes:n})=>n.
length>0),sf.value,e),t]}};function yp(o){let{client:t,game:e}=o,n=e.modes??[],i=n.filter(a=>a.absence?.lapse_days),r=n.filter(a=>!i.includes(a)),s=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:s,sets:["parameters","vehicle"],finish:(a,c)=>[Zr("Play",()=>Ve(t,{way:"play",...c}),"Players who choose t\
he same mode and settings share a battle. ",...af(o,a))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===c?Gt(
a,"player"):`${Gt(c,"team")} of ${a/c}`,finish:a=>[Zr("Find a match",()=>Ve(t,{way:"queue",game:e.name,mode:a.name}),`You wait at least ${Pe((a.ranked?.wait_ms??
0)/1e3)} for players of your rating. `,...af(o,a))]},{name:"private",title:"Private battle",modes:s,sets:["parameters"],finish(a,{mode:c,parameters:l}){let d=async()=>{
let{code:h}=await t.request("open",{game:e.name,mode:c,parameters:l});t.battle||await t.next("battle"),Dr(h,t.battle)},f=jt({name:"code",ariaLabel:"A code or a \
link",placeholder:"Or enter a friend's code",required:!0});return[Zr("Open",d,"It starts at once, and you get a link to share. It pays nothing and changes no ra\
ting."),Kt({id:"enter",label:"Enter"},({code:h=""})=>t.request("enter",ua(h)),f)]}},...i.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:["paramete\
rs","vehicle"],finish:(c,l)=>[Zr("Enter",()=>Ve(t,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${Gt(c.absence?.lapse_days??0,"day")}\
.`)]}))]}function Zr(o,t,...e){return m("div","start",Object.assign(rt("primary",t,o),{id:"play"}),m("p","faint",...e))}function af({economy:o},{name:t}){let e=o.
rewards?.find(({mode:n})=>n===t);return e?["A win pays ",kt(e.win),e.bonuses?.length?" and bonuses.":"."]:[]}var lf={name:"shop",title:"Shop",suits:({items:o})=>o?.some(({price:t})=>t>0)??!1,open:o=>[Ot("Shop","What you buy is yours to equip and upgrade at headquarters\
."),o.live("wares",()=>o.items.filter(({starter:t})=>!t).map(t=>bp(o,t)))]};function bp(o,t){let e=o.economy.quests?.find(r=>r.item===t.name),n=m("p","faint",t.
description);if(o.levelOf(t)>0){let r=R("small",()=>o.host.go("headquarters"),"Equip");return Wn(o,t,{about:n,controls:[m("span","gain","Owned"),r]})}let i=m("s\
pan","faint",e?`Prize of \u201C${e.title}\u201D`:t.price?"":"Not for sale");return Wn(o,t,{about:n,controls:[i,t.price?_r(o,"buy",t,t.price):""]})}var vp=3e3,wp={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function ff(o,t,e){let n=new ka(o,t),i=setInterval(()=>n.refresh(),vp);e.addEventListener(
"abort",()=>clearInterval(i))}var ka=class{constructor(t,e){this.client=t;this.game=e;t.on("friends",r=>this.#i(r)),t.on("standing",()=>{this.#r(),this.refresh()});
let n=jt({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),i=async({name:r=""})=>this.#i(await t.request("befriend",{name:r}));
b("befriend").replaceChildren(Kt({id:"add-friend",label:"Add",look:"small"},i,n)),b("people").replaceChildren()}client;game;#t={count:0,players:[]};#e={friends:[],
asked:[],asking:[]};#o="";#n=!1;async refresh(){if(!(this.#n||b("hub").hidden||document.hidden)){this.#n=!0;try{this.#t=await this.client.request("online"),this.#i(
await this.client.request("friends"))}catch{}this.#n=!1}}#i(t){this.#e=t,this.#r()}#r(){let[t,e,n]=[this.#e.friends??[],this.#e.asked??[],this.#e.asking??[]],i=new Set(
[this.client.welcome?.player.id,...t.map(({id:d})=>d)]),r=(this.#t.players??[]).filter(({id:d})=>!i.has(d)).sort(df);t.sort(df);let s=JSON.stringify([t,e,n,r,this.#t.
count,this.client.standing?.state]);if(s===this.#o)return;this.#o=s;let a=new Set([...e,...n].map(({id:d})=>d)),c=(d,f)=>f.length>0?[m("li","caption",d),...f]:[],
l=r.map(d=>this.#a(d,a.has(d.id)?"":this.#c("befriend",d,"Befriend")));b("people").replaceChildren(...c("Friend requests",n.map(d=>ts(d,"",this.#c("befriend",d,
"Accept"),this.#c("unfriend",d,"Refuse")))),...c("Friends",[...t.map(d=>this.#s(d)),...e.map(d=>ts(d,"",m("span","faint","Asked"),this.#c("unfriend",d,"Withdraw")))]),
m("li","caption",`Online \xB7 ${this.#t.count||1}`),...l.length>0?l:[m("li","faint",t.length>0?"No strangers here.":"Nobody else is here yet.")])}#s(t){return t.
state!=="in_battle"?this.#a(t,this.#l(t)):ts(t,t.state,Xr("friend",t.id),this.#l(t))}#a(t,e){let{client:n,game:i}=this,r=()=>n.request("invite",{player:t.id,game:i()?.
name}),a=t.state==="free"&&n.standing?.state==="free"&&i()?.modes?.some(c=>c.ranked)?rt("small bright invite",r,"Invite"):m("span","faint",wp[t.state]??O(t.state));
return ts(t,t.state,a,e)}#c(t,{id:e},n){return rt(`small ${t}`,async()=>this.#i(await this.client.request(t,{player:e})),n)}#l({id:t,name:e}){let n=()=>this.client.
request("unfriend",{player:t}).then(r=>this.#i(r),Et),i=R("small",()=>Ke("Remove this friend?",e,"Remove",n),"\xD7");return Object.assign(i,{title:"Remove",ariaLabel:"\
Remove"})}},df=(o,t)=>+(o.state==="offline")-+(t.state==="offline")||o.name.localeCompare(t.name)||o.id.localeCompare(t.id);function ts(o,t,...e){let n=m("li","\
person",Ct(o),...e);return Object.assign(n.dataset,{player:o.id,state:t}),n}var xp={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},es=class{constructor(t,e,n,i,r,s){this.client=t;this.game=e;this.economy=n;
this.host=i;this.signal=r;this.profile=s;this.skin=Vt(e.name),this.kinds={...e.kinds,...n.kinds},this.items=n.items??[],t.on("profile",a=>Object.assign(this,{profile:a}),
r)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??xp}live(t,e){let n=m("div",t,...e()),i=JSON.
stringify(this.profile),r=()=>{i!==JSON.stringify(this.profile)&&n.replaceChildren(...e()),i=JSON.stringify(this.profile)};return this.client.on("profile",r,this.
signal),n}item(t){return this.items.find(e=>e.name===t)}levelOf(t){return this.career.items?.[t.name]??0}kindOf(t){return(t.levels[this.levelOf(t)-1]??t.levels[0])?.
kind??t.name}portraitOf(t){return this.skin.portraitOf(this.kindOf(t),this.kinds)}modeTitle(t){return this.game.modes?.find(e=>e.name===t)?.title??O(t)}questTitle(t){
return this.economy.quests?.find(e=>e.name===t)?.title??O(t)}};var kp=[cf,qd,Fd,lf,Bd,ef,tf,aa],mf=new J("page"),os=class{constructor(t,e,n){this.client=t;this.session=e;t.on("profile",()=>this.#r()),t.on("games",()=>!b("hu\
b").hidden&&this.show()),t.on("battle",({scene:s})=>{yi(s.game,this.#o),this.#i()}),n.addEventListener("abort",()=>this.#i()),ff(t,()=>this.#n,n);let i=new Go(t,
b("lobby-lines"),n);t.on("chat",s=>s.channel==="lobby"&&i.hear(s));let r=jt({id:"lobby-line",ariaLabel:"Your message",placeholder:"Say something",autocomplete:"\
off"});b("lobby-say").replaceChildren(r,m("button","small","Send")),b("lobby-say").onsubmit=s=>{s.preventDefault(),i.say("lobby",r)},b("player").onclick=()=>this.
go(aa.name)}client;session;#t=new AbortController;#e=0;show(){let t=this.#n;t&&yi(t.name,this.#o),this.#i(),Mt("hub"),Fn(t),this.#r(),this.#s(),b("pages").replaceChildren(),
b("lobby-lines").scrollTop=b("lobby-lines").scrollHeight;let e=this.#e,n=async()=>{if(!t)throw new Error("this server lists no game");let i=await this.client.request(
"catalog",{game:t.name});return this.client.profile||await this.client.next("profile"),e===this.#e&&this.#a(t,i),[]};b("page").replaceChildren(ro(n))}go(t){b("p\
ages").querySelector(`[data-tab=${t}]`)?.click()}get#o(){return this.client.welcome?.games??[]}get#n(){return mc(this.#o)}#i(){this.#e++,this.#t.abort()}#r(){let{
profile:t,welcome:e}=this.client,n=t??e?.player;b("player").replaceChildren(n?Ct(n):"",t?.guest?m("span","tag","Guest"):""),b("balance").replaceChildren(t?kt(t.
balance):""),b("rating").parentElement?.toggleAttribute("hidden",!this.#n?.modes?.some(({ranked:i})=>i)),S(b("rating"),String(t?.careers?.[this.#n?.name??""]?.rating??
""))}#s(){let t=n=>{n!==this.#n?.name&&(yi(n,this.#o),this.show(),b("games").querySelector("[aria-pressed=true]")?.focus())},e=this.#o.map(({name:n,title:i})=>{
let r=R("",()=>t(n),i);return r.dataset.game=n,r.ariaPressed=String(n===this.#n?.name),r});b("games").replaceChildren(...e),b("games").hidden=e.length<2}#a(t,e){
let n=r=>{let{client:s}=this;s.profile&&(mf.value=b("page").dataset.page=r.name,this.#t.abort(),this.#t=new AbortController,b("page").replaceChildren(...r.open(
new es(s,t,e,this,this.#t.signal,s.profile))),b("page").scrollTop=0)},i=kp.filter(r=>r.suits?.(e,t)??!0);b("pages").replaceChildren(po(i,mf.value,n))}};var Mp={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},Ma=new J("queued-at");function hf(o,t){let e=b("standing"),n=m("b","waited"),i=()=>S(
n,Zt(Math.floor((Date.now()-(Ma.value??Date.now()))/1e3))),r=setInterval(i,500);o.on("standing",s=>{let{state:a,cause:c}=s;Ma.value=a==="queued"?Ma.value??Date.
now():void 0,i(),c&&!e.hidden&&Rt(Mp[c]??O(c)),a==="invited"&&Jt.chime(660,880),e.dataset.state=a,e.replaceChildren(...Pp(o,s,n)),e.hidden=!e.hasChildNodes()}),
t.addEventListener("abort",()=>{clearInterval(r),e.hidden=!0})}function Pp(o,{state:t,other:e,...n},i){let r=o.welcome?.games??[],s=r.find(({name:h})=>h===n.game),
a=s?.modes?.find(({name:h})=>h===n.mode),c=a?.title??O(n.mode??""),l=s&&r.length>1?`${s.title} \xB7 ${c}`:c,d=(...h)=>m("div","",m("span","caption",l),m("p","",
...h)),f=h=>rt("secondary cancel",()=>o.request("cancel"),h);if(t==="queued"){let h=a?.ranked?`Bots fill in after ${Pe(a.ranked.bots_after_ms/1e3)}.`:"";return[
i,d("Looking for players of your rating. ",m("span","faint",h)),f("Cancel")]}if(e&&t==="inviting")return[d("Waiting for ",Ct(e)," to answer\u2026"),f("Withdraw")];
if(e&&t==="invited"){let h=rt("primary accept",()=>o.request("accept",{player:e.id}),"Accept");return[d(Ct(e)," invites you to a battle."),m("div","actions",f("\
Decline"),h)]}return[]}var Tp=.026;function uf(o,t,e,n,i,r){let s=new Ue(t.view),a=b("panels");a.replaceChildren();let c=Vt(t.scene.game);n.zoom=c.zoom??1;let l=c.open({battle:t,view:s,
camera:n,sound:i,input:e,panels:a}),d=new Ko(t,s,i);e.bindings=l.bindings;let f=0;Kr(s,r,(h,u)=>{f=Z(f,Math.min(h,Gn),.02),f>Tp&&(n.pixelBudget=n.canvas.width*n.
canvas.height/2,f=0),n.fit(),s.advance(u),l.frame(h);let{left:p,right:x,top:q,bottom:I}=n.bounds;t.controls.look(n.x,n.y,x-p,I-q),e.aim(),d.update(o.ping,e.held.
includes("scoreboard"))})}function pf(o,t,e){let n=Object.assign(m("label","caption",t),{id:"battle-channel",htmlFor:"battle-line"});return{channel:o,label:n,box:jt({id:"battle-line",className:"",
placeholder:e,autocomplete:"off"})}}function gf(o,t){let e=new Go(o,b("battle-lines"),t),n=b("battle-say"),i=pf("battle","All","Tab: to your team"),r=pf("team",
"Team","Tab: to all"),s=i,a=d=>{s=d,n.replaceChildren(s.label,s.box),n.hidden=!1,s.box.focus()},c=()=>{s.box.blur(),n.hidden=!0,n.replaceChildren()};t.addEventListener(
"abort",c),o.on("chat",d=>d.channel!=="lobby"&&e.hear(d),t);let l=d=>{!d.code.endsWith("Enter")||d.repeat||(d.preventDefault(),a(d.shiftKey?r:i))};addEventListener(
"keydown",l,{signal:t}),addEventListener("mousedown",c,{signal:t}),n.onmousedown=d=>d.stopPropagation(),n.onkeydown=d=>{d.stopPropagation(),d.key==="Escape"&&c(),
d.key==="Tab"&&(d.preventDefault(),a(s===r?i:r))},n.onsubmit=d=>{d.preventDefault(),e.say(s.channel,s.box),c()}}function yf(o,t){let e=()=>{let n=o.battle?.roster.get(o.battle.seat)?.at_stake??!1;b("leave").hidden=n,b("surrender").hidden=!n,b("share").hidden=!o.standing?.
code};e(),o.on("roster",e,t),o.on("standing",e,t),t.addEventListener("abort",te),b("leave").onclick=()=>Ke("Leave this battle?","It goes on without you.","Leave",
()=>o.leave()),b("share").onclick=()=>Dr(o.standing?.code??"",o.battle),b("surrender").onclick=()=>Ke("Surrender?","It counts as a loss, and you earn nothing.",
"Surrender",()=>o.surrender())}var ns=new J("battle"),bf=()=>ns.value,is=class{constructor(t,e,n){this.client=t;this.showHub=e;t.on("battle",i=>this.#i(i)),t.on("ended",i=>this.#s(i)),t.on("r\
efused",i=>this.#a(i)),t.on("reward",i=>this.#c(i)),t.on("standing",({other:i,code:r})=>{(i||r)&&(jn.value=void 0)}),n.addEventListener("abort",()=>this.#r()),b(
"change").onclick=e,b("again").onclick=()=>this.#n()}client;showHub;#t;#e;#o;begin(){ns.value=void 0,Nn.value?this.#n():this.showHub()}#n(){let t=jn.value;t?.way!==
"play"&&this.showHub(),t&&Ve(this.client,t).catch(Et)}#i(t){let{client:e}=this;t.id!==this.#o&&b("reward").replaceChildren();let n=this.#e?.battle;if(n&&(n.id!==
t.id||n.team!==t.team)&&this.#r(),ns.value=this.#o=t.id,Nn.value=void 0,!this.#t){let i=new AbortController;this.#t={input:new qo(e,tt,b("minimap"),i.signal),stop:i},
gf(e,i.signal),yf(e,i.signal)}this.#e?.stop.abort(),this.#e={battle:t,stop:new AbortController},uf(e,t,this.#t.input,tt,Jt,this.#e.stop.signal)}#r(){let t=this.#e?.
battle;return this.#e?.stop.abort(),this.#t?.stop.abort(),this.#e=this.#t=void 0,t}#s(t){ns.value=void 0;let e=this.#r();if(b("again").hidden=!jn.value,e&&t.reason!==
"left"){Nd(e,t);return}this.showHub(),t.message&&Rt(Bt(t.message))}#a({code:t,message:e}){Nn.value=void 0,!this.#t&&(/^(unknown|bad)_/.test(t)?ie("No such battl\
e",Bt(e),["Choose again",this.showHub]):ie("No seat",Bt(e),["Try again",()=>this.#n()],["Back",this.showHub]))}#c(t){t.battle===this.#o&&b("reward").replaceChildren(
...zd(t))}};var vf={mouse:6,touch:24},wf=({target:o})=>o instanceof Element?o.closest("button, a"):null;function Pa(o){o.preventDefault(),o.stopImmediatePropagation()}function xf(){
let o,t=!1,e=!1,n=a=>{a.button===0&&(t=o!==void 0&&Sp(o.press,a),e=o?.onControl??!1,o={press:a,onControl:wf(a)!==null})},i=a=>{a.button===0&&(t||=a.detail>1,t&&
e&&Pa(a))},r=a=>{t&&a.detail>0&&wf(a)&&Pa(a)},s=a=>{a.key==="Enter"&&a.repeat&&Pa(a)};addEventListener("pointerdown",n,{capture:!0}),addEventListener("mousedown",
i,{capture:!0}),addEventListener("click",r,{capture:!0}),addEventListener("keydown",s,{capture:!0})}function Sp(o,t){return Math.hypot(t.clientX-o.clientX,t.clientY-
o.clientY)<=(t.pointerType==="touch"?vf.touch:vf.mouse)&&t.timeStamp-o.timeStamp<500}var Op=3e3,Cp=3e3,Ep=6e4,Ta=o=>o.querySelector("meta[name=build]")?.content,Oa=Te("reloaded"),rs,Sa;function Ca(o){clearTimeout(Sa),rs=o===Ta(document)?void 0:o,
o===Ta(document)&&(Oa.value=void 0),rs&&kf(rs)}async function kf(o){let t=await qp();o===rs&&(clearTimeout(Sa),t===o&&Date.now()-Ap()>Ep?(Oa.value=Date.now(),location.
reload()):Sa=setTimeout(()=>kf(o),Op))}function Ap(){let[o]=performance.getEntriesByType("navigation");return Oa.value??(!dn.isDurable&&o?.type==="reload"?performance.
timeOrigin:0)}async function qp(){try{let o=await fetch(location.href,{cache:"no-store",signal:AbortSignal.timeout(Cp)});return Ta(new DOMParser().parseFromString(
await o.text(),"text/html"))}catch{return}}var Mf=new AbortController;function Pf(o,t){Mf.abort();let e=new URL("ws",location.href).href.replace(/^http/,"ws"),n=new en({url:e,...o});Object.assign(window,
{fogline:n});let i=new AbortController;Mf=i,i.signal.onabort=()=>{n.close(),Os(),ws(void 0),Ca(void 0),te(),Za(),Object.assign(window,{fogline:void 0,foglinePicture:void 0,
viewer:void 0})};let r=d=>{i.abort(),mi(void 0),ss(d)},s=d=>{let f=n.welcome?.player??t;f&&hi(f.id),r(d)},a=new os(n,{signOut:s,switchPlayer:r},i.signal),c=new is(
n,()=>a.show(),i.signal);hf(n,i.signal),Vd(n,i.signal),Zd(n,()=>a.show(),i.signal);let l=()=>ac(n);n.on("tokens",l),n.on("profile",l),n.next("profile").then(async({
id:d,guest:f})=>{f&&!await ic(d)&&!i.signal.aborted&&Rt("This browser saves nothing here. Register under Account to keep what you earn.")}),n.on("announcement",
oc);for(let d of["welcome","reconnected"])n.on(d,({page:f})=>Ca(f));for(let d of["reconnecting","reconnected","paused","ended"])n.on(d,()=>ws(n));return new Promise(
(d,f)=>{n.on("welcome",()=>{b("ways-in").replaceChildren(),o.battle||c.begin(),d(n)}),n.on("closed",h=>{i.abort();let u=di((n.welcome?.player??t)?.id);!n.welcome&&
!t&&h.code!==se.wrongProtocol?f(zp(h)):h.refusal?.code!=="bad_token"?_d(h,()=>Ea(u?.id),r):u?.guest?ss(`${Bt(h.refusal.message)} ${u.name} is still kept in this\
 browser.`):s("You have been signed out. Please sign in again.")})})}var zp=({refusal:o,reason:t})=>new lt(o??{code:"unavailable",message:t||"the server cannot \
be reached"});async function Ea(o){let t=di(o);if(!t)return void ss();mi(t.id);let e=bf();return Mt(e?"returning":"connecting"),Pf({token:t.token,refreshToken:t.
refresh_token,battle:e},t)}function Tf(o){return mi(void 0),Pf(o)}function ss(o){pi({notice:o,signIn:Tf,resume:Ea}),Fn()}async function Bp(){vo().length===0&&await yo();
let o=vo(),t=sc()??(o.length===1?o[0]:void 0);return t&&!fi(t)?t.id:void 0}async function Rp(){let o=dc();if(o?.purpose==="sign_in")Mt("connecting"),await o.login.
then(t=>Tf({login:t})).catch(t=>{ss(),Et(t)});else{let[t,e]=await Promise.all([Bp().then(Ea),o?.login]);if(!t||!e)return;await t.request("link",e),Rt("You can n\
ow sign in to this account from anywhere.")}}xf();Xd()||Rp().catch(Et);
