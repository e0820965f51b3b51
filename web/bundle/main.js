function fo(e,t){let o=e.per||1;return e.unit==="px/tick"?o*t/1e3:e.unit==="turn"?o/360:o}var ti=class{name;traits;placedBy;slots=new Map;constructor(t,o){this.
name=t.name,this.traits=t.traits??{};let n=t.fields?.filter(({name:i,unit:r})=>r==="px"&&/^\w+\.x$/.test(i))??[];this.placedBy=(n.find(({name:i})=>i==="body.x")??
n[0])?.name.slice(0,-2);for(let i of[!1,!0])for(let[r,s]of((i?t.private:t.fields)??[]).entries()){let a=s.smooth||s.unit==="px"||s.unit==="turn";this.slots.set(
s.name,{field:s,index:r,isPrivate:i,continuous:a,steps:fo(s,o)})}}};var Va=(e,t,o,n)=>ys(16,[e,t],[o,n]),Da=(e,t,o)=>ys(17,[e,t],o),Ga=(e,t,o,n)=>ys(18,[],[e,t,o,n]);function ys(e,t,o){let n=o.map(i=>i<<1^i>>31);return Uint8Array.
from([e,...[...t,...n].flatMap(Ua)])}function Ua(e){return e>>>7?[e&127|128,...Ua(e>>>7)]:[e]}var tm=250,em=64,Ka=32,ei=class{constructor(t,o){this.scene=t;this.send=o;this.#c=setInterval(()=>{this.#a+=t.tick_ms,(this.#i||this.#a+t.tick_ms>tm)&&this.#f(),
this.#r&&this.#s&&(this.#s=!this.#d(Ga(...this.#r)))},t.tick_ms)}scene;send;#t=0;#e=0;#o=0;#n=0;#i=!1;#r;#s=!1;#a=0;#c;hold(...t){let o=this.#l(t);o!==this.#e&&
(this.#e=o,this.#f())}aim(t,o){this.#i||=Math.round(t)!==this.#o||Math.round(o)!==this.#n,this.#o=Math.round(t),this.#n=Math.round(o)}look(t,o,n,i){if(!this.scene.
map.region)return;let r=a=>Math.round(a/Ka)*Ka,s=[r(t),r(o),r(Math.abs(n)),r(Math.abs(i))];this.#s||=s.some((a,c)=>a!==this.#r?.[c]),this.#r=s}command(t,o={},n=[]){
let i=this.scene.schema.commands??[],r=i.findIndex(l=>l.name===t);if(r<0)return!1;let s=i[r]?.fields??[],a=s.map(l=>Math.round((o[l.name]??0)*fo(l,this.scene.tick_ms))),
c=i[r]?.list;return n.length>(c?em-s.length:0)?!1:(c&&a.push(...n.map(l=>Math.round(l*fo(c,this.scene.tick_ms)))),this.#d(Da(++this.#t,r,a)))}resume(t){this.#e=
this.#l(t.scene.schema.keys?.filter((o,n)=>t.#e&1<<n)??[]),this.#t=0,this.aim(t.#o,t.#n),this.#r=t.#r,this.#s=!0,this.#f()}stop(){clearInterval(this.#c),this.#c=
void 0}#l(t){return this.scene.schema.keys?.reduce((o,n,i)=>t.includes(n)?o|1<<i:o,0)??0}#f(){this.#i=!1,this.#a=0,this.#d(Va(++this.#t,this.#e,this.#o,this.#n))}#d(t){
return this.#c!==void 0&&this.send(t)}};var pe=class e{constructor(t,o,n,i,r=[],s=new Uint8Array){this.width=t;this.height=o;this.cell=n;this.heights=i;this.textures=r;this.ground=s;this.columns=Math.
ceil(t/n),this.rows=Math.ceil(o/n)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let o=n=>Uint8Array.from(atob(n??""),i=>i.charCodeAt(0));
return new e(t.width,t.height,t.cell,o(t.heights),t.textures,o(t.ground))}cellHeight(t,o){return this.heights[this.#t(t,o)]??0}textureAt(t,o){return this.textures[this.
ground[this.#t(Math.floor(t/this.cell),Math.floor(o/this.cell))]??0]}nearest({x:t,y:o}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,
o))}}clears(t,o){let n=Math.ceil(Math.hypot(o.x-t.x,o.y-t.y)/this.cell);for(let i=1;i<n;i++){let r=s=>t[s]+(o[s]-t[s])*i/n;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#t(t,o){let n=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,o))*this.columns+n}heightAt(t,o){let n=t/this.cell-
.5,i=o/this.cell-.5,r=Math.floor(n),s=Math.floor(i),a=n-r,c=this.cellHeight(r,s)*(1-a)+this.cellHeight(r+1,s)*a,l=this.cellHeight(r,s+1)*(1-a)+this.cellHeight(r+
1,s+1)*a;return c+(l-c)*(i-s)}};var Ut=class{#t={};on(t,o,n){let i=this.#t[t]??new Set;this.#t[t]=i.add(o);let r=()=>i.delete(o);return n?.aborted&&r(),n?.addEventListener("abort",r),r}next(t){
return new Promise(o=>{let n=this.on(t,(...i)=>{n(),o(i[0])})})}emit(t,...o){for(let n of this.#t[t]??[])n(...o)}};var nn=class extends Error{};function bt(e){throw new nn(e)}var Ja=e=>e<=4294967295?e:bt("a number is over 32 bits"),Ya=e=>e>>>1^-(e&1),bs=e=>!!e.recent&&!e.wrap,
uo=(e,t)=>t<<-(e.wrap??0)>>>-(e.wrap??0)|0,rn=(e,t)=>t<<-(e.wrap??0)>>-(e.wrap??0),mo=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.
bytes.length}byte(){return this.bytes[this.#t++]??bt("the batch ends early")}uvarint(){for(let t=0,o=1;;o*=128){let n=this.byte();if(t=Ja(t+(n&127)*o),n<128)return t}}take(t){
return t>this.bytes.length-this.#t&&bt("a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},ho=class{constructor(t=new Uint8Array){
this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>3]??0)>>7-(this.#t++&7)&1}unsigned(t=0){let o=t;for(;!this.bit();)++o>32&&bt("a number is over 32 bits");
let n=1;for(;o-- >0;)n=n*2+this.bit();return Ja(n-2**t)}signed(t=0){return Ya(this.unsigned(t))}step(){return-Ya(this.unsigned()+1)|0}whole(t,o){let n=this.signed(
t.order);return uo(t,bs(t)?n+o:n)}};var oi=class{constructor(t,o,n){this.id=t;this.kind=o;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let o=this.kind.slots.get(t);return o!==void 0&&
(!o.isPrivate||this.private!==void 0)}get(t,o=0){let n=this.kind.slots.get(t),i=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||i===void 0)return o;
let r=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,s=r===void 0?0:rn(n.field,r-i);return(i+s*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var ws={skip:1,model:2,kind:3};function Za(e,t,o,n,i){let r=t.map(a=>a.slopes.some(Boolean)?e.bit()?Xa(e,Qa(a)):Qa(a):a);for(let a=t.length;e.bit();){a-=1+e.unsigned(
ws.skip);let c=r[a]??bt("a change is before the first object");r[a]=e.bit()?void 0:Xa(e,c)}let s=r.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;e.bit();)a=a+
e.signed(n)+1>>>0,s.push(vs(e,a,s,o,i));return s.sort((a,c)=>a.id-c.id),s.some((a,c)=>a.id===s[c-1]?.id)&&bt("an id was created while held"),s}function Qa(e){let{
fields:t,values:o,slopes:n}=e;return{...e,values:t.map((i,r)=>uo(i,(o[r]??0)+(n[r]??0)))}}function Xa(e,t){let o=[...t.values],n=[...t.slopes],i=[];for(let[r,s]of t.
fields.entries())if(s.smooth){let a=e.signed();o[r]=uo(s,(o[r]??0)+a),n[r]=rn(s,(n[r]??0)+a)}else i.push([r,s]);for(let r=i.length;e.bit();){r-=1+e.unsigned();let[
s,a]=i[r]??bt("a change is before the first field");o[s]=uo(a,(o[s]??0)+e.step())}return{...t,values:o,slopes:n}}function vs(e,t,o,n,i){let r=e.bit()?o.at(-1-e.
unsigned(ws.model))??bt("a model is not held"):void 0,s=r?.kind??e.unsigned(ws.kind),a=n[s]??bt("a kind is not in the schema"),c=[],l=[];for(let[d,f]of a.entries()){
let h=!r||bs(f);c.push(h?e.whole(f,i):uo(f,(r.values[d]??0)+e.signed(f.near))),l.push(f.smooth?rn(f,(r?.slopes[d]??0)+e.signed()):0)}return{id:t,kind:s,fields:a,
values:c,slopes:l}}var sn={objects:[],events:[],marks:new Set},xs={mark:5,regionId:8},ks=128;function an(e,t,o,n=0){let i=Za(e,t.objects,o.objects,n,o.tick),r=[...t.events];for(;e.
bit();)r.push(vs(e,0,r,o.events,o.tick));return{objects:i,events:r.slice(t.events.length),marks:om(e,t.marks)}}function om(e,t){let o=new Set(t);for(let n=0;e.bit();)
n=n+e.unsigned(xs.mark)>>>0,o.delete(n)||bt("a mark was removed while not held");for(let n=0;e.bit();)n=n+e.unsigned(xs.mark)>>>0,o.has(n)&&bt("a mark was creat\
ed while held"),o.add(n);return o}function tc(e){let[t=0,o=0,n=0,i=0]=e;return e.length===4&&t<=n&&o<=i&&Math.max(n,i)<=ks?{left:t,top:o,right:n,bottom:i}:bt("a\
 window is no block of regions")}function ec(e,t,o,n){let i=new mo(e),r=new Map;for(let s=t.top;s<t.bottom;s++)for(let a=s*ks+t.left;a<s*ks+t.right;a++){let c=new ho(
i.take(i.uvarint()));r.set(a,an(c,o.get(a)??sn,n,xs.regionId))}return i.done?r:bt("there are more regions than the window has")}var nc=1,Ms=2,ni=128,Pe={team:1,seat:2,overview:3,own:4,window:5,regions:6},oc={team:sn,seat:sn,own:sn,regions:new Map},Ge={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},ii=([e=0])=>e===nc||e===Ms||e>=ni,po=class{#t;#e;#o;#n;#i=Ge;#r=oc;#s=!1;constructor(t){
this.#t=t.kinds?.map(o=>o.fields??[])??[],this.#e=t.kinds?.map(o=>o.private??[])??[],this.#n=t.events??[],this.#o=this.#n.map(({fields:o})=>o?.map(n=>({...n,smooth:!1}))??
[])}apply(t){let o;try{o=this.#a(new mo(t))}catch(n){if(!(n instanceof nn))throw n;o="malformed"}return o!=="stale"&&(this.#s=typeof o=="object"),typeof o=="obj\
ect"&&(this.#i=o),o}#a(t){let o=t.byte();if(o>=ni){let r=this.#i.tick+1;return this.#s&&o===ni+r%ni?this.#c(t,this.#i.epoch,r):"gap"}let[n,i]=[t.uvarint(),t.uvarint()];
return o!==nc&&o!==Ms?"malformed":n<this.#i.epoch?"stale":o===Ms?this.#c(t,n,i,Ge,oc):!this.#s||n>this.#i.epoch||i>this.#i.tick+1?"gap":i<=this.#i.tick?"stale":
this.#c(t,n,i)}#c(t,o,n,i=this.#i,r=this.#r){let s=im(t),a=j=>new ho(s.get(j)),c={objects:this.#t,events:this.#o,tick:n},[l,d]=[a(Pe.seat),s.get(Pe.window)],f=l.
bit()?i.ack+l.step()>>>0:i.ack,h=d?tc(d):i.window;this.#r={team:an(a(Pe.team),r.team,c),seat:an(l,r.seat,{...c,objects:this.#e}),own:an(a(Pe.own),r.own,c),regions:ec(
s.get(Pe.regions)??new Uint8Array,h,r.regions,c)};let{team:u,seat:p,own:x,regions:L}=this.#r,B=[u,x,...L.values()];return{epoch:o,tick:n,ack:f,window:h,objects:L.
size?nm(B):u.objects,marks:new Set(B.flatMap(({marks:j})=>[...j])),events:B.flatMap(j=>this.#l(j)),privateObjects:p.objects,privateEvents:this.#l(p),overview:s.
has(Pe.overview)?rm(a(Pe.overview)):i.overview}}#l({events:t}){return t.flatMap(({kind:o,values:n})=>{let i=this.#n[o];return i?[{kind:o,signal:i,values:n}]:[]})}},
nm=e=>e.flatMap(({objects:t})=>t).sort((t,o)=>t.id-o.id).filter((t,o,n)=>t.id!==n[o-1]?.id);function im(e){let t=new Map;for(;!e.done;){let o=e.byte();t.has(o)&&
Object.values(Pe).includes(o)&&bt("a section appears twice"),t.set(o,e.take(e.uvarint()))}return t}function rm(e){let t=[];for(let o=e.unsigned();o>0;o--)t.push(
[e.unsigned(),e.unsigned()]);return t}var go=class extends Ut{constructor(o,n){super();this.scene=o;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=Ge;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:o,region:n=0}=this.scene.map,{left:i,top:r,right:s,bottom:a}=this.frame.window,c=n/2,l=Math.ceil(o/c);return this.
frame.overview.flatMap(([d,f],h)=>{let[u,p]=[(h%l+.5)*c,(Math.floor(h/l)+.5)*c],x=u>i*n&&u<s*n&&p>r*n&&p<a*n;return d+f>0&&!x?[{x:u,y:p,size:c,friends:d,others:f}]:
[]})}secondsUntil(o){return(o-this.tick)*this.scene.tick_ms/1e3}having(o){return[...this.entities.values()].filter(n=>n.has(o))}apply(o){let{entities:n,marks:i}=this,
r=this.frame!==Ge&&o.tick===this.frame.tick,s=this.#t(o);this.marks=new Map([...o.marks].map(a=>[a,i.get(a)??this.#e(a)])),this.cut=o.epoch!==this.frame.epoch||
o.tick>this.frame.tick+1,this.frame=o;for(let a of n.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of s)this.emit(n.get(a.id)===a?"updat\
e":"create",a);for(let a of i.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())i.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...o.events,...o.privateEvents])this.emit("event",this.#o(a));this.emit("tick",o)}#t(o){let n=new Map(o.privateObjects.map(s=>[s.id,s.values])),i=new Map,
r=[];for(let{id:s,kind:a,values:c}of o.objects){let l=this.kinds[a];if(!l)continue;let d=this.entities.get(s),f=d?.kind===l?d:new oi(s,l,this),h=n.get(s);(f!==d||
!ic(f.shared,c)||!ic(f.private,h))&&r.push(f),f.shared=c,f.private=h,f.upcoming=void 0,i.set(s,f)}return this.entities=i,r}#e(o){let{width:n,mark_size:i}=this.scene.
map,r=Math.ceil(n/i);return{id:o,size:i,x:(o%r+.5)*i,y:(Math.floor(o/r)+.5)*i}}#o({signal:o,values:n}){let i=o.fields?.map((r,s)=>[r.name,(n[s]??0)/fo(r,this.scene.
tick_ms)]);return{name:o.name,values:Object.fromEntries(i??[])}}};function ic(e,t){return e===t||e!==void 0&&t!==void 0&&e.every((o,n)=>o===t[n])}var yo=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:o,team:n,scene:i},r){this.watched=!r,this.
id=t,this.seat=o,this.team=n,this.scene=i,this.kinds=(i.schema.kinds??[]).map(s=>new ti(s,i.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:s,traits:a})=>[
s,a])),this.terrain=pe.of(i.map),this.scenery=(i.map.scenery??[]).flatMap(s=>{let a=this.kinds[s.kind];return a?[{...s,kind:a}]:[]}),this.view=new go(i,this.kinds),
this.controls=new ei(i,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:t,seat:o,scene:n}){return t===this.id&&o===this.seat&&JSON.stringify(n)===JSON.stringify(
this.scene)}teamOf(t){return t%this.scene.teams}};var Kt={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},bo={name:24,chat:280,leastPassword:8,password:128};var ri=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#o=[];reset(){this.#t=-1,this.#o=[]}prefer(t){this.gateways=[...new Set([...t,...this.gateways])]}lose(t){
this.#o=[...this.#o.filter(o=>o!==t),t],this.#e=[]}next(){let t=0;if(this.#e.length===0){let n=new Set([...this.gateways.flatMap(r=>this.#n(r)),this.first]);this.#e=
[...[...n].filter(r=>!this.#o.includes(r)),...this.#o];let i=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=i*(1+Math.random())/2)}let o=Math.min(1500*2**this.#t,
6e3);return{url:this.#e.shift()??this.first,pauseMs:t,patienceMs:o}}#n(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(
/^http/,"ws").replace(/\/$/,"")}/ws`]:[]}};var rc=[...Object.values(Kt),1002,1007,1008,1009],sm=["banned","bad_token"],si={code:1006,reason:"the server does not answer"},am=500,cm={ping:2,answer:3},lm={ping:4,
answer:10},dm=4,fm=2,sc=1e4,mm=6e3,ai=class extends Ut{constructor(o,n){super();this.options=o;this.expecting=n;if(this.#t=new ri(o.url),this.#e=o.reconnectMs??
12e4,!(this.#e>=0))throw new RangeError(`reconnectMs must be 0 or more, not ${o.reconnectMs}`);this.#o=o.login,this.#n=o.token,this.#i=o.refreshToken,this.battle=
o.battle,this.#a=o.battle!==void 0&&this.#e>0,this.#l=!this.#a,this.#b(o.url,sc)}options;expecting;ping;online=!1;battle;#t;#e;#o;#n;#i;#r;#s="";#a;#c=!1;#l;#f=!1;#d;#m;#h;#p=0;#u=0;#g=0;send(o){
return!this.online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(o instanceof Uint8Array?o:JSON.stringify(o)),!0)}adopt({token:o,refresh_token:n}){this.#o=
void 0,this.#n=o,this.#i=n,this.emit("tokens",{token:o,refresh_token:n})}close(){clearTimeout(this.#h),this.#S()}#b(o,n){let{name:i,WebSocket:r=WebSocket}=this.
options,s=new r(o);this.#r=s,this.#s=o,this.#m=setTimeout(()=>this.#v(si),n),this.#f=!1,s.binaryType="arraybuffer",s.onopen=()=>{this.#f=!0,this.#l&&(clearTimeout(
this.#m),this.#m=setTimeout(()=>this.#v(si),sc));let c={type:"hello",protocol:1,name:i,login:this.#o,token:this.#n,refresh_token:this.#i,battle:this.battle,responsive:!0};
s.send(JSON.stringify(c))},s.onerror=()=>{};let a;s.onclose=({code:c,reason:l})=>this.#v({code:c,reason:l,...a&&{refusal:a}}),s.onmessage=({data:c})=>{if(this.#u=
this.#g=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||sm.includes(l.code))?a=l:this.#y(
l)}}#y(o){switch(o.type){case"welcome":this.online=!0,this.#l&&this.#M(),this.#l=!1,this.#t.gateways=o.gateways??[],this.#a=this.#e>0,this.#p=0,this.#w();break;case"\
gateways":this.online?this.#t.gateways=o.urls??[]:(this.#t.prefer(o.urls??[]),this.#f=!1);break;case"pong":this.ping=ac()-o.id>>>0;break}this.emit("message",o),
(o.type==="welcome"||o.type==="tokens")&&this.adopt(o)}#w(){clearTimeout(this.#m),this.#m=setTimeout(()=>{this.#p++,this.#u++,this.#w()},am),this.#p===fm&&this.#M();
let o=this.#a&&this.expecting()?cm:lm;this.#u>=o.ping&&this.#g++>=o.answer?this.#v(si):(this.#g===1||this.#p%dm===0)&&this.send({type:"ping",id:ac()})}#M(){clearTimeout(
this.#h),this.#h=void 0,this.#c=!1,this.#d=void 0,this.#t.reset()}#v(o){let n=this.online;if(this.#S(),this.#l){this.#P(o);return}if(!this.#a||this.#c||rc.includes(
o.code)){this.#k(o);return}o.refusal&&(this.#d=o),this.#h??=setTimeout(()=>this.#T(o),Math.min(this.#e,2**31-1)),n&&this.#t.lose(this.#s),this.#x(),n&&this.emit(
"lost",o)}#P(o){let n=o===si&&this.#h===void 0;if(this.#f||n||rc.includes(o.code)){this.#k(o);return}if(o.refusal&&(this.#d=o),this.#c){this.#k(this.#d??o);return}
this.#h??=setTimeout(()=>{this.#c=!0,this.#f||this.#k(this.#d??o)},mm),this.#x()}#x(){let{url:o,pauseMs:n,patienceMs:i}=this.#t.next();this.#m=setTimeout(()=>{try{
this.#b(o,i)}catch{this.#x()}},n)}#T({code:o}){this.#c=!0;let n={code:o,reason:`no gateway answered for ${this.#e/1e3} s`};this.online||this.#k(this.#d??n)}#k(o){
this.close(),this.emit("closed",o)}#S(){clearTimeout(this.#m);let o=this.#r;this.online=!1,this.#r=this.ping=void 0,o&&(o.onopen=o.onmessage=o.onclose=null,o.close(
1e3))}},ac=()=>performance.now()>>>0;var Ot=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:o,retry_after:n}){super(o),this.code=t,this.retryAfter=n}},ci=class{constructor(t){
this.send=t}send;#t=new Map;#e=0;#o=!1;make(t,o){return new Promise((n,i)=>{let r=++this.#e,s={type:"request",id:r,op:t,args:o};if(this.#o)throw cc();if(new TextEncoder().
encode(JSON.stringify(s)).length>4096)throw new Ot({code:"bad_request",message:"that is too long to send; the most is 4096 bytes"});let a={message:s,sent:!1,resolve:n,
reject:i};this.#t.set(r,a),a.sent=this.send(s)})}flush(){for(let t of this.#t.values())t.sent||=this.send(t.message)}answer({id:t,result:o,error:n}){let i=this.#t.
get(t);this.#t.delete(t),n?i?.reject(new Ot(n)):i?.resolve(o??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[
o,{sent:n}]of this.#t)n&&this.answer({id:o,error:t})}close(){this.#o=!0;for(let{reject:t}of this.#t.values())t(cc());this.#t.clear()}},cc=()=>new Ot({code:"clos\
ed",message:"the client is closed"});function cn(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var hm=32,ln=class extends Ut{welcome;tokens;profile;standing;battle;pause;#t;#e=new ci(t=>this.#t.send(t));#o;#n=0;#i=!1;#r=!1;#s;#a;#c=!1;constructor(t){super();
let o=new ai(t,()=>this.battle!==void 0||this.#s!==void 0);o.on("message",n=>this.#f(n)),o.on("binary",n=>this.#g(n)),o.on("tokens",n=>{this.tokens=n,this.emit(
"tokens",n)}),o.on("lost",n=>{this.#e.lose(),this.#i=!1,this.#r=!0,this.emit("reconnecting",n)}),o.on("closed",n=>{this.close(),this.emit("closed",n)}),this.#t=
o}get ping(){return this.#t.ping}get reconnecting(){return this.#r}play(t,o,{parameters:n,vehicle:i}={}){this.#s={type:"play",game:t,mode:o,parameters:n,vehicle:i},
this.#c=!1,this.#y(this.#s)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(t,...[o]){let n=await this.#e.make(t,o);return(t==="change_p\
assword"||t==="sign_out_everywhere")&&this.#t.adopt(n),n}close(){this.#i=this.#r=!1,this.#b(),this.#t.close(),this.#e.close()}#l(t){this.#s=void 0,this.#a=this.#t.
battle===void 0?void 0:t,this.#y({type:t})}#f(t){switch(t.type){case"welcome":this.#d(t);break;case"reply":this.#e.answer(t);break;case"profile":this.profile=t,
this.emit("profile",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("game\
s");break;case"friends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#m(t);break;case"\
roster":this.#h(t.seats??[]);break;case"roster_change":{let o=new Set(t.freed),n=[...this.battle?.roster.values()??[]].filter(({seat:i})=>!o.has(i));this.#h([...n,
...t.seats??[]]);break}case"paused":this.#p(t);break;case"announcement":this.emit("announcement",t.message);break;case"ended":this.#b(),this.#u(),this.emit("end\
ed",t);break;case"error":{let o=this.#c&&t.code==="in_battle";if(this.#c=!1,o)break;this.#s=void 0,this.emit("refused",t);break}}this.#r&&this.#i&&this.welcome&&
(this.#r=!1,this.emit("reconnected",this.welcome))}#d(t){let o=!this.welcome;this.welcome=t,this.#t.battle===void 0&&(this.#c=this.#s!==void 0,this.#u()),this.#e.
flush(),o&&this.emit("welcome",t)}#m(t){let o=this.battle,n=this.#t.battle===t.id;n||(this.#s=void 0,this.#a=void 0),this.#t.battle=t.id,this.#o=new po(t.scene.
schema),this.#n=0;let i=o?.continuesIn(t)?o:new yo(t,r=>this.#y(r));this.battle=i,i!==o&&o?.controls.stop(),this.#u(),o&&n&&(i.roster=o.roster,i.controls.resume(
o.controls)),this.pause&&this.#p({paused:!1}),i!==o&&this.emit("battle",i)}#h(t){this.battle&&(t.sort((o,n)=>o.seat-n.seat),this.battle.roster=new Map(t.map(o=>[
o.seat,o])),this.emit("roster",this.battle))}#p(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#u(){this.#i||(this.#i=!0,this.#a&&this.#y({type:this.#a}),
this.#s&&this.#y(this.#s))}#g(t){if(!this.#o||!ii(t))return;let o=this.#o.apply(t);typeof o=="object"?(this.#n=0,this.battle?.view.apply(o)):o!=="stale"&&this.#n++%
hm===0&&this.#y({type:"resync"})}#b(){this.battle?.controls.stop(),this.battle=this.#o=this.pause=this.#t.battle=void 0,this.#a=void 0}#y(t){return this.#i&&this.#t.
send(t),this.#i}};function te(e,t,o=0){let n=Math.max(0,-e.secondsUntil(t.get("fog.since"))-o),i=t.kind.traits.projectile?.gravity??0,r=s=>t.get(`projectile.${s}`)+t.get(`project\
ile.v${s}`)*n;return{x:r("x"),y:r("y"),z:r("z")-i*n*n/2}}var um=.008;function Ts(e,t,o,n=3){for(let i=0;i<=n;i+=um){let r=te(e,t,-i),s=o.heightAt(r.x,r.y);if(r.
z<=s)return{...r,z:s,seconds:i}}}function dn(e,t,o){let{placedBy:n,traits:i}=t.kind;if(n===void 0)return;if(n==="projectile")return te(e,t);let[r,s]=[t.get(`${n}\
.x`),t.get(`${n}.y`)],a=i.flight?.altitude??i.body?.altitude??0,c=t.get(`${n}.z`,o.heightAt(r,s)+t.get(`${n}.lift`,a));return{x:r,y:s,z:c}}var fn=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=[];#o={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#n={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#i;get fellBehind(){
return this.#r>1e3&&this.#n.drift<=1e3}get catchingUp(){return this.#r<-this.tickMs}overdueAt(t){let o=this.#i;return o!==void 0&&this.#o.origin-o.before>1e3&&t-
o.at<500}get#r(){return this.#o.origin-(this.#n.origin??this.#o.origin)}arrived(t,o){let n=o-t*this.tickMs;o-this.#o.at>this.tickMs/4&&(this.#t=[...this.#t.slice(
-127),n]),Number.isFinite(this.#o.at)&&this.#s(n,o),this.#o={tick:t,at:o,origin:n}}tickAt(t){let{tickMs:o}=this,n=Math.max(0,t-this.#n.at),i=this.#n.tick+n/o,r=(t-
this.#a())/o-1,s=r-i,a=Math.abs(s)*o>1e3?r:i+s*Math.min(1,n/500),c=Math.min(Math.max(a,this.#n.tick),this.#o.tick);return this.#n={tick:c,at:t,origin:this.#o.origin,
drift:this.#r},this.#e=this.#t,c}leap(){this.#n.tick=Number.NEGATIVE_INFINITY}forget(){this.#t=this.#e}#s(t,o){let[n,i]=[this.#i,this.#o.origin];t-i>1e3?this.#i=
{before:i,least:t,at:Number.NEGATIVE_INFINITY}:n&&t<n.least-this.tickMs&&(this.#i={...n,least:t,at:o})}#a(){let{origin:t}=this.#o,o=this.#t.filter(n=>Math.abs(n-
t)<=300).sort((n,i)=>n-i);return o[Math.floor(o.length*.98)]??t}};var Ue=class extends go{constructor(o,n=()=>performance.now()){super(o.scene,o.kinds);this.now=n;this.#e=new fn(o.scene.tick_ms),o.on("tick",i=>this.#s(i)),o.frame!==
Ge&&this.#s(o.frame)}now;#t=[];#e;#o=-1;#n=!1;advance(o=this.now()){let{fellBehind:n,catchingUp:i}=this.#e;this.#n||=n;let r=this.#n&&(n||i||this.#e.overdueAt(o));
r&&this.#e.forget(),this.#n&&this.#e.leap();let s=this.#e.tickAt(o);if(r)return;for(this.#n&&this.#a(s);this.#t[0]&&this.#i(this.#t[0],s);)this.#c(this.#t.shift());
let a=this.#t[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,s-this.frame.tick);for(let{id:c,kind:l,values:d}of a.objects){let f=this.entities.
get(c);f&&f.kind===this.kinds[l]&&!ym(f,d)&&(f.upcoming=d)}}}#i(o,n){return this.#r(o,n)||o.epoch!==this.frame.epoch}#r(o,n){return o.tick<=n||o.epoch!==this.#o}#s(o){
o.epoch!==this.#o&&(this.#e=new fn(this.scene.tick_ms)),this.#o=o.epoch,this.#e.arrived(o.tick,this.now()),!(this.#t.push(o)*this.scene.tick_ms<=1e3)&&(this.#t.
shift(),this.#n=!0)}#a(o){for(;this.#t[1]&&this.#r(this.#t[1],o);)this.#t.shift();this.#n=!1;let n=this.#t.shift();this.#c(n&&{...n,events:[],privateEvents:[]})}#c(o){
this.fraction=0,o&&this.apply(o)}},gm=96;function ym({kind:e,shared:t},o){return["x","y"].some(n=>{let i=e.slots.get(`${e.placedBy}.${n}`);return i!==void 0&&Math.
abs((o[i.index]??0)-(t[i.index]??0))>gm*i.steps})}async function mn(e){return(await dc(lc(e,"/signin"))).methods??[]}function Ss(e,t,o){let n=lc(e,t);return n.searchParams.set("return",o),dc(n)}function lc(e,t){
let o=new URL(e);return o.pathname=o.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(t.replace(/^\//,""),o)}async function dc(e){let t=await fetch(
e);if(t.ok)return t.json();let o={code:"unavailable",message:`the server cannot be reached (status ${t.status})`};throw new Ot(await t.json().catch(()=>o))}var Os=-1,un=-2,fc=2e3,bm=8,wm=32,hn=class extends Ut{showing;battle;#t;#e;#o=new Map;#n;#i;#r=0;#s=0;#a={own:0,real:0};constructor({url:t,ticket:o,cue:n,WebSocket:i=WebSocket}){
super();let r=new i(t);this.#t=r,r.binaryType="arraybuffer",r.onopen=()=>this.#h({...n,type:"watch",protocol:1,ticket:o}),r.onerror=()=>{},r.onclose=({code:s,reason:a})=>this.#p(
{code:s,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:s})=>{this.#s=0,this.#i=void 0,typeof s=="string"?this.#f(JSON.parse(s)):this.#m(new Uint8Array(
s))},this.#e=setTimeout(()=>this.#c(),fc)}cue(t){this.showing&&this.#h({...t,type:"cue"})}playback(t){return new Ue(t.view,()=>this.#l())}close(){clearTimeout(this.#e),
this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(1e3)}#c(){if(++this.#s>bm){this.#p({code:1006,reason:"the server does not answer"});return}this.#e=
setTimeout(()=>this.#c(),fc),this.#s>1&&this.#h({type:"ping",id:0})}#l(){return this.#a.own+(performance.now()-this.#a.real)*(this.showing?.speed??100)/100}#f(t){
switch(t.type){case"showing":this.#d(t);break;case"roster":if(this.#o=new Map(t.seats?.map(o=>[o.seat,o])),!this.battle)break;this.battle.roster=this.#o,this.emit(
"roster",this.battle);break;case"paused":this.emit("paused",t);break;case"ended":this.close(),this.emit("ended",t);break;case"error":this.#i=t,this.showing&&this.
emit("refused",t);break}}#d(t){let{battle:o,epoch:n,team:i,seat:r,cut:s,scene:a=this.battle?.scene}=t;a&&(this.#a={own:this.#l(),real:performance.now()},this.showing=
t,this.#n=new po(a.schema),(s||!this.battle)&&(this.battle=new yo({id:o,epoch:n,seat:r,team:i,scene:a}),this.battle.roster=this.#o,this.emit("battle",this.battle)),
this.emit("showing",t))}#m(t){if(!this.#n||!ii(t))return;let o=this.#n.apply(t);typeof o=="object"?(this.#r=0,this.battle?.view.apply(o)):o!=="stale"&&this.#r++%
wm===0&&this.#h({type:"resync"})}#h(t){this.#t.readyState===this.#t.OPEN&&this.#t.send(JSON.stringify(t))}#p(t){this.close(),this.emit("closed",t)}};function b(e){let t=document.getElementById(e);if(!t)throw new Error(`the page has no #${e}`);return t}function m(e,t,...o){let n=Object.assign(document.createElement(
e),{className:t});return n.append(...o),n}function z(e,t,...o){let n=Object.assign(document.createElement("button"),{className:e,type:"button",onclick:t});return n.
append(...o),n}var Ct=({name:e})=>e?m("bdi","name",e):m("span","faint","Deleted player"),lt=e=>m("span","coins",e.toLocaleString("en"));function ee(e,t){return e.
style.setProperty("--team",t),e}function S(e,t){e.textContent!==t&&(e.textContent=t)}function et(e,t){e.style.setProperty("--fill",t.toFixed(2))}function kt(e){
for(let t of document.querySelectorAll("[data-screen]"))t.hidden=t.dataset.screen!==e}function mc(){for(let e of document.querySelectorAll("[data-personal]"))e.
replaceChildren()}var C=e=>e.replaceAll(/[_-]/g," ").replace(/^./u,t=>t.toUpperCase());function oe(e){let t=Math.max(0,Math.ceil(e));return`${Math.floor(t/60)}:${String(
t%60).padStart(2,"0")}`}var Yt=e=>e.replace(/^./u,t=>t.toUpperCase()).replace(/[^.!?…]$/u,"$&."),Bt=(e,t)=>`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`,uc=e=>`${e<0?"\u2212":"+"}${Math.
abs(e).toLocaleString("en")}`,vm=new Intl.PluralRules("en",{type:"ordinal"}),xm={one:"st",two:"nd",few:"rd"},li=e=>`${e}${xm[vm.select(e)]??"th"}`;function Ke(e){
return e<100?Bt(Math.max(1,Math.round(e)),"second"):e<6e3?Bt(Math.round(e/60),"minute"):e<48*3600?Bt(Math.round(e/3600),"hour"):Bt(Math.round(e/86400),"day")}var pn=e=>e>=
60&&e%60===0?Bt(e/60,"minute"):Bt(e,"second"),di=e=>new Date(e*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function Es(e,t){
let o=t?`The ban ends in ${Ke(t)}.`:"The ban has no end.";return e?`Reason: ${Yt(e)} ${o}`:o}var pc="The server cannot be reached.",Cs="This page is out of date\
. Please reload it.",hc={unknown_game:"That game is no longer on offer.",unknown_mode:"That mode is no longer on offer.",unknown_vehicle:"That vehicle is no lon\
ger on offer.",unknown_item:"That item is no longer on offer.",unknown_quest:"That quest is no longer on offer.",unknown_method:"That way to sign in is no longe\
r on offer.",bad_parameter:"Those settings are no longer on offer.",unknown_message:Cs,key_reused:Cs,closed:pc},Et=class extends Error{};function wo({code:e,message:t,
retry_after:o}){return e==="banned"?`This account is banned. ${Es(t,o)}`:hc[e]?(console.warn(e,t),hc[e]):Yt(t)}function Ye({code:e,reason:t,refusal:o}){return o?
wo(o):(t&&console.warn(e,t),e===Kt.wrongProtocol?Cs:e===1009?"What you entered is too long.":e===1013?"The server is busy. Try again in a moment.":e===1001||e===
1006?pc:"The server closed the connection.")}function ae(e){return e instanceof Et?Yt(e.message):e instanceof Ot?wo({code:e.code,message:e.message,retry_after:e.
retryAfter}):(console.warn(e),"That did not work. Check your connection, and try again.")}var km={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},Mm=3,Pm=12e3,gc=6e3;function As(e){
let t=e?.pause,o=e?.reconnecting,n=o?"Reconnecting\u2026":t?km[t.reason??""]??"Paused":"";S(b("banner-title"),n),S(b("banner-detail"),o?"":Yt(t?.message??"")),b(
"banner").toggleAttribute("hidden",n==="")}var yc=e=>Ls(m("li","panel",m("b","","Announcement"),e),Pm),At=e=>Ls(m("li","panel",e),gc);function Lt(e){e instanceof
Ot&&e.code==="closed"||Ls(m("li","panel refusal",ae(e)),gc)}function Ls(e,t){let o=b("announcements");o.append(e),o.childElementCount>Mm&&o.firstElementChild?.remove(),
setTimeout(()=>e.remove(),t)}function $t(e){S(b("toast"),e),b("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function rt(e,t,...o){let i=z(e,async()=>{i.disabled=!0,await t().catch(Lt),i.disabled=!1},...o);return i}function _t(e){let t=document.createElement("input");return Object.
assign(t,{className:"entry",...e}),t}function fi(e,t){return m("label","field",m("span","caption",e),_t(t))}function Jt({id:e,label:t,look:o="secondary"},n,...i){
let r=Object.assign(document.createElement("form"),{id:e,className:"form"}),s=Object.assign(document.createElement("button"),{className:o,textContent:t}),a=Object.
assign(m("p","refusal"),{role:"alert"});return r.append(...i,s,a),r.onsubmit=async c=>{c.preventDefault(),s.disabled=!0,S(a,"");try{await n(Object.fromEntries([
...r.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),r.reset()}catch(l){S(a,ae(l))}s.disabled=!1},r}function vo(e,t,o){let n=e.map(i=>{let s=z("",()=>{
for(let a of n)a.ariaPressed=String(a===s);o(i)},i.title);return s.dataset.tab=i.name,s});return(n.find(({dataset:i})=>i.tab===t)??n[0])?.click(),m("div","tabs",
...n)}var ge=b("question");for(let e of["keydown","mousedown","contextmenu"])ge.addEventListener(e,t=>t.stopPropagation());ge.addEventListener("mousedown",({target:e,
clientX:t,clientY:o})=>{let{left:n,right:i,top:r,bottom:s}=ge.getBoundingClientRect(),a=t>=n&&t<=i&&o>=r&&o<=s;e===ge&&!a&&ge.close()});var ne=()=>ge.close();function gn(e,...t){
ge.replaceChildren(m("h3","",e),...t),ge.open||ge.showModal()}function Je(e,t,o,n){let i=()=>{ne(),n()},r=[z("secondary",ne,"Cancel"),z("secondary danger",i,o)];
gn(e,m("p","",t),m("div","actions",...r))}var xo=(e="")=>fi("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:e}),mi=(e,t="password")=>fi(e,{name:t,type:"password",required:!0,
autocomplete:"current-password"}),yn=e=>fi(e,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${bo.leastPassword} character\
s or more`});var ko=window.parent!==window;function bc(){ko&&(addEventListener("pointerdown",()=>window.focus(),{capture:!0}),addEventListener("wheel",e=>e.target instanceof
HTMLCanvasElement&&e.preventDefault(),{passive:!1}),addEventListener("click",Tm))}function Tm(e){let t=e.target instanceof Element?e.target.closest("button"):null;
t?.type!=="submit"||!t.form||(e.preventDefault(),t.form.reportValidity()&&t.form.dispatchEvent(new SubmitEvent("submit",{cancelable:!0})))}var hi=class{constructor(t){this.name=t}name;#t=new Map;get(t){return this.#t.get(t)??this.#e(o=>o.getItem(t))??void 0}set(t,o){this.#t.set(t,o),this.#e(n=>{n.setItem(
t,o),this.#t.delete(t)})}remove(t){this.#t.delete(t),this.#e(o=>o.removeItem(t))}keys(){return[...new Set([...this.#e(Object.keys)??[],...this.#t.keys()])]}get isDurable(){
return this.#t.size===0&&this.#e(t=>t.length)!==void 0}#e(t){try{return t(window[this.name])}catch{return}}},Qt=new hi("localStorage"),Qe=new hi("sessionStorage"),
D=class{constructor(t,o=Qe){this.key=t;this.store=o}key;store;get value(){try{return JSON.parse(this.store.get(this.key)??"null")??void 0}catch{return}}set value(t){
t===void 0?this.store.remove(this.key):this.store.set(this.key,JSON.stringify(t))}},wc=new Set;function Te(e){return wc.add(e),new D(e)}function qs(){for(let e of Qe.
keys())wc.has(e)||Qe.remove(e)}var Rs="guest:",bn=e=>new D(Rs+e,Qt),Xe=new D("forgotten-guests",Qt),Sm=100,Om=5e3,ui=Promise.resolve();function zs(){return Qt.keys().filter(e=>e.startsWith(Rs)).
flatMap(e=>bn(e.slice(Rs.length)).value??[]).filter(({name:e,refresh_token:t})=>typeof e=="string"&&typeof t=="string").sort((e,t)=>e.name.localeCompare(t.name)||
e.id.localeCompare(t.id))}var wn=e=>bn(e).value;function Bs(e){let t=wn(e.id)?.refresh_token!==e.refresh_token;bn(e.id).value=e,Xe.value?.includes(e.id)&&(Xe.value=
Xe.value.filter(o=>o!==e.id)),t&&Mo()}function $s(e){wn(e)&&(bn(e).value=void 0,Xe.value=[...Xe.value??[],e].slice(-Sm),Mo())}async function vc(e){return Qt.isDurable?
!0:(await ui,(await xc([]).catch(()=>[])).some(t=>t.id===e))}function Mo(){return ui=ui.then(async()=>{let e=zs().map(t=>t.refresh_token);for(let t of await xc(
e).catch(()=>[]))wn(t.id)||Xe.value?.includes(t.id)||(bn(t.id).value={...t,token:"",guest:!0})}),ui}async function xc(e){return window.origin==="null"?[]:(await(await fetch(
"signin/guests/sync",{method:"PUT",headers:{"Content-Type":"application/json"},body:JSON.stringify({refresh_tokens:e,forgotten:Xe.value,secure:location.protocol===
"https:"||ko&&isSecureContext,framed:ko}),keepalive:!0,signal:AbortSignal.timeout(Om)})).json()).guests??[]}var ye=new D("player",Qt),xn=new D("player"),kc=new D("player-id"),pi=e=>new D(`open:${e}`,Qt),gi=cn(),vn;function Po(){let t=[...[ye.value,xn.value].flatMap(o=>o?.
guest===!1?o:[]),...zs()];return t.filter((o,n)=>t.findIndex(({id:i})=>i===o.id)===n)}var yi=e=>Po().find(t=>t.id===e),Fs=()=>kc.value??xn.value?.id,Mc=()=>yi(Fs()),
bi=({id:e})=>(pi(e).value??gi)!==gi;function Pc({welcome:e,profile:t,tokens:o}){if(!e||!o)return;let{id:n,name:i}=t??e.player,r={id:n,name:i,...o,guest:t?.guest??
Tc(o.refresh_token)};if(vn=n,pi(n).value=gi,kc.value=n,xn.value=void 0,r.guest)Bs(r),ye.value?.id===n&&(ye.value=void 0);else{let a=Qt.isDurable&&(ye.value?.id??
n)===n?ye:xn;a.value=r,$s(n)}}function Is(){vn&&pi(vn).value===gi&&(pi(vn).value=void 0),vn=void 0}function wi(e){(e===void 0||(Fs()??e)!==e)&&qs()}function vi(e){
$s(e),ye.value?.id===e&&(ye.value=void 0),Fs()===e&&qs()}function Tc(e){try{let t=e.split(".")[1]??"";return JSON.parse(atob(t.replaceAll("-","+").replaceAll("_",
"/"))).exp===void 0}catch{return!0}}function Sc(e){let t=e.value;if(!t?.id||t.guest!==void 0)return;let o={...t,guest:Tc(t.refresh_token)};o.guest&&!wn(o.id)&&Bs(
o),Qt.isDurable&&(e.value=o.guest&&e===ye?void 0:o)}Sc(ye);Sc(xn);addEventListener("pagehide",Is);var xi=new D("visit"),Cm=500;async function Oc({name:e,start:t=""}){return{method:e,...await Ss(location.href,t,location.origin+location.pathname)}}async function ki(e,t){
if(ko||!Qe.isDurable)return Em(e);let{url:o,...n}=await Oc(e);xi.value={...n,purpose:t},location.assign(o)}async function Em(e){if(window.origin==="null")throw new Et(
`${e.title} cannot be used on this site`);let t=open("","_blank","popup,width=520,height=680");if(!t)throw new Et("allow pop-up windows for this site, and try a\
gain");try{let o=await Oc(e);return t.location.replace(o.url),Cc(await Am(t),o)}finally{t.close()}}function Am(e){return new Promise(t=>{let o=r=>{clearInterval(
i),removeEventListener("message",n),t(r)},n=({source:r,origin:s,data:a})=>{r===e&&s===location.origin&&o(String(a))},i=setInterval(()=>e.closed&&o(""),Cm);addEventListener(
"message",n)})}var js=e=>Object.fromEntries(new URLSearchParams(e.slice(1)));function Cc(e,{method:t,verifier:o}){let{code:n,state:i,error:r}=js(e);if(n)return{
method:t,code:n,state:i,verifier:o};throw r&&console.warn("the provider answered",r),new Et("the sign-in was cancelled or refused")}var Ec=()=>"code"in js(location.
hash)||"error"in js(location.hash);function Ac(){return!Ec()||!window.opener||xi.value?!1:(window.opener.postMessage(location.hash,location.origin),!0)}function Lc(){
if(!Ec())return;let e=location.hash;history.replaceState(null,"",location.pathname);let t=xi.value;return xi.value=void 0,t&&{purpose:t.purpose,login:Promise.resolve().
then(()=>Cc(e,t))}}async function Mi(e){let t=b("ways-in");t.replaceChildren(),kt("title");try{let[o]=await Promise.all([mn(location.href),Mo()]);t.replaceChildren(...Lm(e,o)),t.querySelector(
"input")?.focus({preventScroll:!0})}catch(o){console.warn(o);let n=z("secondary",()=>Mi(e),"Try again");t.replaceChildren(m("p","refusal","The server cannot be \
reached."),n)}}function Lm(e,t){let o=s=>t.some(a=>a.name===s),n=[],i=Po();o("guest")&&n.push(Rm(e,i.length>0?"Play as another guest":"Play as a guest")),o("pas\
sword")&&n.push(Bm(e));for(let s of t.filter(({start:a})=>a))n.push(zm(e,s));n.length===0&&n.push(m("p","","This server lets players in only through its own lau\
ncher."));let r=i.map(s=>qm(e,s));return r.length>0&&n.unshift(Object.assign(m("ul","panel",...r),{id:"kept"})),e.notice&&n.unshift(m("p","panel note",e.notice)),
n}function qm(e,t){let o=bi(t),n=o?"is open in another window":t.guest?"is a guest here":"is signed in here",i=z("small bright resume",()=>e.resume(t.id),o?"Pla\
y here instead":"Continue"),r=()=>{vi(t.id),Mi({...e,notice:void 0})},s=t.guest?z("small forget",()=>_s(t.name,r),"Forget"):z("small forget",r,"Sign out");s.hidden=
o;let a=m("li","",m("span","",Ct(t),` ${n}.`),i,s);return a.dataset.player=t.id,a}function _s(e,t){Je(`Give up ${e}?`,"A guest cannot sign in again. Everything \
that this one owns will be lost.","Give up",t)}function Rm({signIn:e},t){let o=_t({id:"name",name:"name",ariaLabel:"Your name",placeholder:"Your name",spellcheck:!1});
return Jt({id:"guest",label:t,look:"primary"},({name:n})=>e({name:n}),o)}function zm({signIn:e},t){return rt("secondary provider",async()=>{let n=await ki(t,"si\
gn_in");n&&await e({login:n})},`Continue with ${t.title}`)}function Bm({signIn:e}){let t=r=>({name:s,password:a})=>e({login:{method:"password",name:s,password:a,
register:r}}),o={"Sign in":Jt({id:"sign-in",label:"Sign in"},t(!1),xo(),mi("Password")),"New account":Jt({id:"register",label:"Register"},t(!0),xo(),yn("Passwor\
d"))},n=m("div",""),i=Object.entries(o).map(([r,s])=>({name:s.id,title:r,form:s}));return m("section","panel box",vo(i,"sign-in",({form:r})=>n.replaceChildren(r)),
n)}var Ns=new D("game",Qt),Pi=new URLSearchParams(location.search).get("game")??Ns.value,qc=()=>Pi,Rc=e=>e.find(({name:t})=>t===Pi)??e[0];function Ti(e,t){Pi=Ns.value=
e;let o=new URL(location.href);t.length>1?o.searchParams.set("game",e):o.searchParams.delete("game"),history.replaceState(null,"",o)}Ns.value=Pi;function To(e,t,...o){let n=Object.entries(e).filter(([i])=>t.some(r=>r[i])).map(([i,r])=>{let s=m("div","bar");return et(s,r/Math.max(1,...t.map(a=>a[i]??0))),
m("div","",m("span","caption",i),s)});return m("div","facts",...n,m("p","",...o))}var O={x:0,y:0},M=Math.PI*2,st=e=>e/360*M,T=(e,t=0,o=1)=>Math.max(t,Math.min(o,e)),Z=(e,t,o)=>e+(t-e)*o,q=(e,t)=>Math.hypot(t.x-e.x,t.y-e.y),mt=(e,t)=>Math.atan2(
t.y-e.y,t.x-e.x),H=(e,t)=>Z(e,t,Math.random()),Se=(e,t)=>Math.atan2(Math.sin(t-e),Math.cos(t-e)),Tt=(e,t)=>1-Math.exp(-e*t);function Pt(e,t,o){let n=T((o-e)/(t-
e));return n*n*(3-2*n)}function A(e,t,o,n=0){let[i,r]=[Math.cos(t),Math.sin(t)];return{x:e.x+o*i-n*r,y:e.y+o*r+n*i}}function Mt(e,t){let o=Math.imul(e,668265261)^
Math.imul(t+40503,374761393);return o=Math.imul(o^o>>>15,2246822507),o=Math.imul(o^o>>>13,3266489909),(o>>>8)/2**24}function ot(e,t){let o=Mt(e,t)*16777216;return()=>Mt(
o++,t)}function dt(e,t){let o=Math.floor(e),n=Math.floor(t),i=Pt(0,1,e-o),r=Z(Mt(o,n),Mt(o+1,n),i),s=Z(Mt(o,n+1),Mt(o+1,n+1),i);return Z(r,s,Pt(0,1,t-n))}var $m='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function qt(e,t){let o=e.getContext("2d",t);if(!o)throw new Error("this browser has no 2D canvas");
return o}function nt(e,t=e,o){return qt(Object.assign(document.createElement("canvas"),{width:e,height:t}),o)}function Oe(e,t,o){let n=(r,s)=>Number.parseInt(r.
slice(s,s+2),16);return`#${[1,3,5].map(r=>Math.round(n(e,r)*(1-o)+n(t,r)*o)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var g=(e,t)=>Oe(e,t>0?"#fff8e0":"\
#0a1018",Math.abs(t));function w(e,t,o,n,i){e.beginPath(),e.arc(t,o,n,0,M),e.fillStyle=i,e.fill()}function G(e,t,o,n,i,r=1){e.beginPath(),e.arc(t.x,t.y,o,-M/4,(r-
.25)*M),v(e,n,i)}function y(e,t,o,n,i,r,s=0){e.beginPath(),e.roundRect(t-n/2,o-i/2,n,i,s),e.fillStyle=r,e.fill()}function Y(e,t,o){e.beginPath();for(let{x:n,y:i}of t)
e.lineTo(n,i);e.closePath(),e.fillStyle=o,e.fill()}var Si=[[1,0],[-.7,.75],[-.3,0]];function wt(e,t,o){let n=o.map(([i,r])=>({x:i*e,y:r*t}));return[...n,...n.map(
({x:i,y:r})=>({x:i,y:-r})).reverse()]}function I(e,t,o,n,i){e.beginPath(),e.moveTo(t.x,t.y),e.lineTo(o.x,o.y),v(e,n,i)}function v(e,t,o){e.strokeStyle=t,e.lineWidth=
o,e.stroke()}function R(e,t,o,n){e.save(),e.translate(t.x,t.y),e.rotate(o),n(),e.restore()}function at(e,t,o){e.setLineDash(t),o(),e.setLineDash([])}function _(e,t,o){
let n=e.globalAlpha;e.globalAlpha=n*T(t),o(),e.globalAlpha=n}function ht(e,t,{x:o,y:n},i,r){e.font=`700 9.5px ${$m}`,e.textAlign="center",e.lineJoin="round",e.strokeStyle=
"#0b1018c0",e.lineWidth=2.2,e.strokeText(t,o,n,r),e.fillStyle=i,e.fillText(t,o,n,r)}var X="#15101a",kn="#08060c60",Mn=e=>v(e,X,.9);function J(e,t,o,n,i,r){e.beginPath(),e.ellipse(t,o,n,i,0,0,M),e.fillStyle=r,e.fill()}function $(e,t,o,n,i,r){J(e,
t,o,n,i,r),Mn(e)}function W(e,t,o,n,i,r,s=.8){y(e,t,o,n,i,r,s),Mn(e)}function it(e,t,...o){Y(e,o.map(([n,i])=>({x:n,y:i})),t),Mn(e)}var zc=new Map;function Bc(e){
let t=zc.get(e)??new Path2D(e);return zc.set(e,t),t}function U(e,t,o){e.fillStyle=t,e.fill(Bc(o))}function F(e,t,o,n){e.strokeStyle=t,e.lineWidth=o,e.stroke(Bc(
n))}function k(e,t,o){U(e,t,o),F(e,X,.9,o)}function ct(e,t,o,n){F(e,X,o+1.8,n),F(e,t,o,n)}function Pn(e,t,o=1){let i=nt(160,160*o);return i.setTransform(160/2/e,
0,0,160/2/e,160/2,160*o/2),i.lineJoin="round",t(i),i.canvas}var vt="#4fa8f5",$c=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],Nt=e=>e.seat>=0,ut=e=>e.team<0,ie=({teams:e,seats:t})=>e===t&&e>2,Fc=e=>Math.max(0,e.team);function pt(e,t){return t===Fc(e)?vt:$c[(t<e.team?t:t-1)%$c.
length]??"#c9ccd1"}function re(e,t){return t>=e.scene.teams?"Attackers":ie(e.scene)?gt(e,t):t===e.team?"Allies":e.scene.teams===2&&!ut(e)?"Enemies":`Team ${t+1}`}
function Ze(e){return Array.from({length:e.scene.teams},(t,o)=>(Fc(e)+o)%e.scene.teams)}var Ic=new Map,jc=(e,t)=>Ic.set(e,t),So=(e,t)=>pt(e,e.teamOf(t)),gt=(e,t)=>e.
roster.get(t)?.name??Ic.get(e.scene.game)?.[t]??`Bot ${t+1}`;function Ht(e){let t=st(e.get("body.heading"));return{x:e.get("body.x"),y:e.get("body.y"),heading:t,traits:e.kind.traits}}function Oo({x:e,y:t,heading:o,kind:n}){
return{x:e,y:t,heading:st(o),traits:n.traits}}function E(e){let t=e?.circles?.map(({x:o=0,y:n=0,radius:i})=>Math.hypot(o,n)+i)??[];return Math.max(4,Math.hypot(
e?.length??0,e?.width??0)/2,...t)*Co(e)}var Co=e=>e?.scale??1,ce=e=>(e?.height??0)*Co(e),Wt=e=>!!(e?.length&&e.width),to=e=>e.flight?.altitude??0;function eo(e,t){
return t.heightAt(e.x,e.y)+to(e.traits)+ce(e.traits.body)}function K(e){let[t,o]=[E(e)*1.6,Co(e)];return{length:(e?.length??0)*o||t,width:(e?.width??0)*o||t}}function oo(e){
let t=Co(e);return e?.circles?.length?e.circles.map(({x:o=0,y:n=0,radius:i})=>({x:o*t,y:n*t,radius:i*t})):[{x:0,y:0,radius:E(e)*.8}]}function Ce(e,t,o=0){let{body:n}=e.
traits,{x:i,y:r}=A({x:0,y:0},-e.heading,t.x-e.x,t.y-e.y);if(!Wt(n))return oo(n).some(c=>Math.hypot(i-c.x,r-c.y)<=c.radius);let{length:s,width:a}=K(n);return Math.
abs(i)<=Math.max(s,o)/2&&Math.abs(r)<=Math.max(a,o)/2}function _c(e,t){let o=E(e.traits.body);if(q(e,t)>o+E(t.traits.body))return!1;for(let n=e.y-o;n<=e.y+o;n+=
2)for(let i=e.x-o;i<=e.x+o;i+=2)if(Ce(t,{x:i,y:n})&&Ce(e,{x:i,y:n}))return!0;return!1}function Rt(e){let t=e.kind.traits.health?.points;return t?T(e.get("health\
.points",t)/t):1}var xt=e=>e?.traits??{},be=e=>e.look?.shape??"";var Xt=.72,Eo=class{constructor(t,o){this.map=t;this.#t={x:t.width/2,y:t.height/2};let n=Math.round(Math.atan2(this.#t.y-o.y,this.#t.x-o.x)/(M/4));this.#e=n*M/4;
let i=this.toStage(O);this.half={x:Math.abs(i.x),y:Math.abs(i.y)}}map;half;#t;#e;toStage(t){let{x:o,y:n}=A(O,-this.#e,t.x-this.#t.x,t.y-this.#t.y);return{x:o,y:n*
Xt}}toMap({x:t,y:o}){return A(this.#t,this.#e,t,o/Xt)}rightward(t){return Math.cos(t-this.#e)}flat(t,o){t.save(),t.scale(1,Xt),t.rotate(-this.#e),t.translate(-this.#t.
x,-this.#t.y),o(),t.restore()}};var le=e=>({team:e,stride:0,blow:0,seconds:.2}),we="#cfd8e3",Ao="#4a5160",ve="#9a6636",zt="#5d3d27",Ft="#ffc857",ft="#10081830",Ee="#ffffff50",V=(e,t,o,n,i)=>R(
e,{x:t,y:o},n,i);function yt(e,t,o,n,i,r){e.save(),e.transform(n,0,0,i,t,o),r(),e.restore()}var de=(e,t,o,n,i)=>J(e,t,o,n,n*Xt,i);var Fm={radius:8,top:25,sky:"#6f8f3a",paint(e,{team:t,blow:o,seconds:n}){let i=Math.sin(n*55)*.35;for(let r of[.25,-.5])V(e,1,-11,r+i,()=>$(e,0,-7,3.2,7,"#e8f8f\
fc0"));F(e,X,.9,"M0-5l-1 5M3-5l1 5M8-13q1-5 5-5"),V(e,-1,-8,-.45-o*1.2,()=>{k(e,"#fff","M-12-1.5l-5 1.5l5 1.5z"),$(e,-6.5,0,7,4.8,t),F(e,"#ffd23a",1.7,"M-5-4q-1\
.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4")}),$(e,1.5,-8.5,4.4,4.2,t),$(e,7.5,-10,3.8,3.8,"#ffd23a"),J(e,8.8,-10.5,1.6,2.1,X)}},Im={radius:16,top:44,sky:"#7a58b0",paint(e,{
team:t,blow:o,seconds:n}){let i="#58b868",r=(s,a)=>yt(e,s,-18,1,.65+Math.cos(n*9-1.8)*.4,()=>{k(e,a,"M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q4 0 5 6z"),F(e,ft,1,
"M0-26l-16 17M0-26l-8 20")});r(8,g(t,-.3)),k(e,i,"M-8-17q-10 8-20 0q4 15 22 12z"),k(e,t,"M-25-14l-7 1l1-9l7 4z"),ct(e,i,3.5,"M-4-7l-2 6h3M6-7l1 5h3"),$(e,0,-12,
13,9,i),U(e,"#f4e3a0","M-6-4.5q13-1 18-10q1 11-18 10z"),V(e,13+o*3,-22,o*.3,()=>{k(e,"#fff3d0","M-4-4l-6-8l10 5zM0-6l-2-8l7 7z"),k(e,i,"M-6 0q0-8 8-7q4 0 6 3q8 \
0 8 5q0 5-8 5q-14 4-14-6z"),$(e,4,-2,2.2,2.4,"#ffe24a"),w(e,4.6,-2,1,X),F(e,X,.9,"M6 3h9M13-1h.5"),o>.3&&U(e,"#ffb338","M14 3l12-4l-3 4l4 5z")}),r(0,t)}},jm={radius:15,
top:36,sky:"#8a7a62",paint(e,{team:t,stride:o,blow:n}){for(let[i,r]of[-12,-7,6,11].entries())V(e,r,-11,(i%2?.7:-.7)*o,()=>ct(e,"#4a3c38",3,"M0 0v9.5"));V(e,n*7,
-Math.abs(o)*2,n*.12,()=>{k(e,"#f4eee0","M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 1-6-3z"),k(e,t,"M-11-29q8-4 15-1v16\
q-7 3-15 0z"),F(e,Ft,1.3,"M-10-16q7 2 13 0"),k(e,"#5a4a44","M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z"),ct(e,"#e0b860",4,"M19-29q-6-7-12-1q-4 7 3 10q5 0 4-5"),w(
e,21.5,-22,1.5,"#ffe24a")})}},_m={radius:23,top:68,sky:"#4a5a78",paint(e,{team:t,stride:o,blow:n}){let[i,r,s]=["#9a9ca6","#747784",g(t,.25)],a=(c,l,d)=>V(e,c,-50,
l,()=>{k(e,r,"M-5 4h10l1 16h-12z"),k(e,d,"M-10-4l7-7l11 3l3 11l-9 6l-11-3z"),k(e,d,"M-8 18l14-2l6 13l-3 12h-16l-4-11z"),F(e,s,2,"M-5 26l5 4l6-5")});a(19,-.15+o*
.2-n*1.3,r);for(let c of[-1,1])V(e,c*9,-18,c*o*.25,()=>k(e,r,"M-7 0h13l1 10l4 8h-19z"));V(e,n*3,-Math.abs(o)*1.5,n*.06,()=>{k(e,i,"M-22-52l12-13l20 1l12 14l-4 2\
2l-7 14h-22l-8-16z"),U(e,Ee,"M-22-52l12-13l20 1l-18 5z"),U(e,"#6aa84f","M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z"),F(e,ft,1.4,"M-12-22l7-6l-3-8M17-32l-6 3l-1 7"),k(e,s,
"M4-42l7 8l-7 9l-7-9z"),k(e,"#b2b4bc","M1-60l14-2l5 7l-2 10h-15l-4-7z"),F(e,s,2.4,"M6-54l3 1M14-53l3-1")}),a(-19,.1-o*.2,i)}},Hs={wasp:Fm,drake:Im,ram:jm,golem:_m};var Oi="#f2c094";function Ae(e,{team:t,stride:o,blow:n},i){let{skin:r=Oi,coat:s=t,boots:a=zt,arm:c}=i;for(let l of[-1,1])V(e,l*2.6,-10,l*o*.6,()=>k(e,a,"M-2.2 0\
h4.4v6.5q3 .6 3 3.5h-7.4z"));V(e,n*2,-Math.abs(o)*1.2,n*.08,()=>{i.behind?.(),k(e,s,"M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z"),U(e,ft,"M-5.5-23h3q-2 8-\
1.5 16l-4-1q0-8 2.5-15z"),F(e,zt,2,"M-6.5-12.5q6.5 1.5 13 0"),i.front?.(),V(e,1,-29,0,()=>{$(e,0,0,7.4,7,r);for(let l of[1.6,5])J(e,l,.4,.9,1.4,X);i.head()}),V(
e,3,-19,c[0]+(c[1]-c[0])*n,()=>{ct(e,s,3.4,"M0 0h6"),V(e,7.5,0,0,i.hand),$(e,7.5,0,2.3,2.3,r)})})}var Nm={radius:11.5,top:44,sky:"#5f7fb8",paint:(e,t)=>Ae(e,t,{
boots:"#8b96a8",arm:[.3,1.5],front(){k(e,we,"M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z"),U(e,t.team,"M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z"),F(e,Ft,1.6,"M-5\
.5-19v9.5M-9-16h7")},head(){k(e,t.team,"M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z"),k(e,we,"M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z"),U(e,ft,"M-8 6v-7q0-7 6-8q-4 5-2 \
16z"),F(e,X,1.8,"M0-.5h8M4.5-.5v5")},hand(){k(e,"#f1f5fa","M-1.8-3v-17l1.8-4l1.8 4v17z"),ct(e,Ft,1.5,"M-4-3h8M0-3v6")}})},Hm={radius:10.5,top:40,sky:"#4f9a6a",paint:(e,t)=>Ae(
e,t,{arm:[.05,-.2],behind(){F(e,"#fff",1.6,"M-10-25l-3-5M-8-26l-1.5-5"),ct(e,ve,4,"M-9-24l3 12")},head(){k(e,"#e8873a","M-2-5q6-2 9 2q-5 0-9 2z"),k(e,g(t.team,-.15),
"M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z")},hand(){F(e,"#f4f1e8",.6,t.blow>.2?"M-3-13v26":"M-3-13l-6 13l6 13"),ct(e,"#c98f4a",1.6,"M-3-13q9 13 0 26"),
t.blow<=.2&&F(e,"#fff",1,"M-9 0h17l-2.5-1.5v3l2.5-1.5")}})},Wm={radius:10,top:42,sky:"#b0527a",paint:(e,t)=>Ae(e,t,{skin:"#a878e0",boots:"#7a4fb0",arm:[.5,1.4],
behind(){ct(e,"#a878e0",1.4,"M-6-10q-10 1-9-9"),k(e,"#a878e0","M-18-18l3-6l3 6z")},head(){k(e,"#fff3d0","M-5-5q-4-4-2-9q1 5 6 7zM2-7q4-2 4-7q3 5 0 9z"),k(e,"#a8\
78e0","M-5-2l-9-2l8 7z"),U(e,"#ffe24a","M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z"),k(e,"#fff","M0 3.3h6q-3 3.5-6 0z")},hand:()=>k(e,we,"M-1.5-2q-2-7 3-1\
2q1 7 .5 12z")})};function Ws(e,t,o,n){V(e,t,o,0,()=>{F(e,"#e8d5a8",1.2,"M1-5q1-4 4-4"),$(e,0,0,5.5,5.5,"#2b2f3a"),w(e,-1.8,-1.8,1.6,Ee),w(e,5,-9,2+Math.sin(n*40)*
.7,"#ffb338")})}var Vm={radius:10.5,top:40,sky:"#c08a3e",paint:(e,t)=>Ae(e,t,{arm:[.1,-1.2],behind(){$(e,-10,-23,3.8,3.8,"#2b2f3a"),k(e,"#b99a62","M-15-22h10v12\
q-5 2-10 0z")},head(){k(e,zt,"M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");for(let o of[1.4,6])$(e,o,-.5,2.7,2.7,"#aef0ff");k(e,"#e8e4da","M3.5 3q-4-1-6 3q4 1 6-1q2 \
2 5 0q-1-3-5-2z")},hand:()=>t.blow<.2&&Ws(e,4,-5,t.seconds)})},Dm={radius:11,top:45,sky:"#3f8f9a",paint:(e,t)=>Ae(e,t,{coat:"#3b4658",arm:[0,-.3],behind:()=>k(e,
t.team,"M0-24h-6q-6 8-10 19q7 2 14-2z"),front:()=>F(e,t.team,3,"M-4-22l9 9"),head(){k(e,zt,"M-7-3q-3 7-1 11q5-2 5-10z"),k(e,"#fff","M-3-8q-4-9-12-8q2 7 12 8z"),
k(e,t.team,"M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z")},hand(){ct(e,Ao,1.8,"M-2-2.5h21"),k(e,ve,"M-13 2l1-5h21v2.5h-13z"),t.blow>.6&&U(e,"#fff3b0","M20-2.\
5l5-5v3.5l8 1.5l-8 1.5v3.5z")}})},Gm={radius:9.5,top:40,sky:"#a9a040",paint:(e,t)=>Ae(e,t,{arm:[.4,1.5],head:()=>k(e,"#eccb6a","M-12-2l12-10l12 10q-12 2-24 0z"),
hand(){ct(e,ve,1.2,"M0 9v-24"),ct(e,we,.9,"M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8")}})},Um={radius:10.5,top:44,sky:"#b8583a",paint:(e,t)=>Ae(e,t,{arm:[.2,-.6],behind:()=>V(
e,-11,-24,.25,()=>{F(e,"#e8d5a8",1.2,"M0-11q0-5-5-6"),w(e,-5,-17,2.4+Math.sin(t.seconds*40)*.8,"#ffb338"),k(e,ve,"M-7-11h14q4 11 0 22h-14q-4-11 0-22z"),F(e,Ao,1.8,
"M-8-6h16M-8 6h16"),F(e,"#fff",1.3,"M-5-2.5l5 5m0-5l-5 5")}),head(){k(e,"#2b2f3a","M-7.5-1.5q0-7 7.5-7t7.5 7z"),k(e,t.team,"M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z")},
hand(){ct(e,ve,1.4,"M0 2v-9"),k(e,"#ffb338","M0-7q-5-3 0-9q5 6 0 9z")}})},Km={radius:11,top:42,sky:"#4aa892",paint:(e,t)=>Ae(e,t,{coat:"#f7f4ea",arm:[.1,.7],front(){
k(e,"#f7f4ea","M-7.5-12h15l2.5 10q-10 3-20 0z"),k(e,t.team,"M-3-22h6l1.5 21h-9z")},head(){k(e,t.team,"M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z"),k(e,"#ff\
f","M-4-5l-1-7h12l-1 8z"),F(e,"#2fae5a",1.5,"M1-10.5v4.5M-1.2-8.3h4.4")},hand(){ct(e,Ft,1.4,"M0 17v-32"),w(e,0,-18,6.5+Math.sin(t.seconds*5),"#8dffa650"),$(e,0,
-18,3.6,3.6,"#8dffa6")}})},Ym={radius:19,top:64,sky:"#c9793f",paint(e,{team:t,stride:o,blow:n}){let i=(r,s)=>V(e,r,-42,s,()=>{ct(e,Oi,8,"M0 0v17"),W(e,0,15,11,4,
zt),$(e,0,23,7,6.5,Oi)});i(13,-.2+o*.3-n*1.5);for(let r of[-1,1])V(e,r*7,-16,r*o*.35,()=>k(e,zt,"M-5 0h10v10q5 1 5 6h-15z"));yt(e,n*3,-Math.abs(o)*1.5,1,1,()=>{
k(e,t,"M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z"),U(e,ft,"M-15-46l6-3q-5 18-1 38l-6-2q-4-17 1-33z"),F(e,zt,4,"M-15-20q16 4 31 0"),W(e,5,-18.5,7,6,Ft),
$(e,5,-53,9.5,10,Oi),k(e,"#d9692a","M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-11-17z"),$(e,11,-52,2.8,2.4,"#e8a47c");for(let r of[6,12])w(e,r,-56,1,X);F(e,"#d9692\
a",1.8,"M3-59l5 1M11-58l4-1")}),i(-12,.15-o*.3)}},Tn={knight:Nm,archer:Hm,imp:Wm,bomber:Vm,ranger:Dm,peasant:Gm,sapper:Um,medic:Km,giant:Ym};var[no,Nc]=["#cbc4b4","#8f8878"];function Hc(e,t,o,{team:n,seconds:i}){V(e,t,o,0,()=>{ct(e,zt,1.2,"M0 0v-30"),e.transform(1,Math.sin(i*4)*.14,0,1,0,0),k(e,n,"M1\
-30q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z")})}var Jm={radius:26,top:80,sky:"#5f7fb8",paint(e,t){k(e,no,"M-21-40h42l5 42q-4 15-26 15t-26-15z"),F(e,Nc,.8,"M-23-\
19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15"),U(e,ft,"M21-40l5 42q-3 11-15 14q4-26 0-56z"),k(e,t.team,"M-8-30h16v24l-8 7l-8-7z"),U(
e,Ft,"M0-21l4 6l-4 6l-4-6z"),k(e,no,"M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z"),$(e,0,-44,25,9,"#7d7668"),yt(e,0,-40,.95,.95,()=>Tn.archer.paint(e,t)),k(e,no,
"M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z"),U(e,ft,"M19-45l8-4v14q-6 4-14 6v-8l6-2z")}},Qm={radius:42,top:84,sky:"#5f7fb8",paint(e,t){Hc(
e,-34,-40,t),k(e,no,"M-38-32h76l5 35q-6 25-43 25t-43-25z"),F(e,Nc,.8,"M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14"),U(
e,ft,"M38-32l5 35q-4 16-22 22q5-30 2-57z"),k(e,zt,"M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z"),F(e,Ao,1.4,"M-10 9h20M-10 20h20M0 0v27");for(let o of[-27,27])V(
e,o,-17,0,()=>k(e,t.team,"M-5 0h10v20l-5 5l-5-5z"));$(e,0,-33,41,19,no),J(e,0,-33,34,14,"#7d7668"),V(e,14-t.blow*7,-43,-.12,()=>{k(e,Ao,"M0-7l27 1.5v11l-27 1.5z"),
W(e,28,0,5,15,"#2b2f3a",2),F(e,Ee,1.4,"M8-4l16 1")}),k(e,t.team,"M-25-32q0-30 24-30t24 30q-24 14-48 0z"),U(e,ft,"M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z"),F(e,Ee,
2.5,"M-18-40q2-12 10-16"),k(e,Ft,"M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z"),k(e,no,"M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-6v14q-4\
2 30-84 0z")}},Xm={radius:18,top:38,sky:"#7f8f5a",paint(e,{team:t,blow:o}){k(e,ve,"M-19-4l19-8l19 8v6l-19 9l-19-9z"),k(e,t,"M-19-4l19 9l19-9v6l-19 9l-19-9z"),ct(
e,zt,3.5,"M-8-3l8-16l8 16"),V(e,-o*4,-21,-.2,()=>{F(e,"#f4f1e8",.9,o>.2?"M4-16v32":"M4-16l-19 16l19 16"),W(e,-1,1,36,5,ve),ct(e,g(t,-.15),3,"M4-16q18 16 0 32"),
!(o>.2)&&(ct(e,"#e8d5a8",1.4,"M-15-2h34"),k(e,we,"M18-5.5l9 3.5l-9 3.5z"))})}},Zm={radius:20,top:54,sky:"#5a8f4a",paint(e,t){yt(e,0,-36,.6,.6,()=>Hc(e,0,0,t)),$(
e,0,1,22,11,t.team);for(let[o,n]of[20,19.5,17,13,7.5].entries())$(e,0,-5-o*8,n,9.5-o,o%2?"#e0a030":"#f2c04e");U(e,ft,"M6-40q15 14 14 36q-3 5-9 7q4-24-5-43z"),$(
e,3,-6,5,5.5,"#3a2410");for(let o of[0,2,4]){let n=t.seconds*3+o;$(e,Math.cos(n)*22,-26+Math.sin(n*1.7)*12,2,1.4,"#ffd23a"),w(e,Math.cos(n)*22,-26+Math.sin(n*1.7)*
12,.7,X)}}},th={radius:20,top:28,sky:"#7f8f5a",paint(e){k(e,"#9a9ca0","M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z"),U(e,Ee,"M-18-14l12-11l15 2l-4 9l-13 4z"),
U(e,ft,"M9-23l10 12l2 14l-11 9l-5-26z"),U(e,"#6aa84f","M-20 2l7-3l6 5l5 7h-7z")}},eh={radius:26,top:20,sky:"#7f8f5a",paint(e){J(e,0,2,30,19,"#2a201860"),k(e,"#a\
39c8c","M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z"),$(e,0,-3,15,6,"#4f493f"),k(e,no,"M-27 10l7-4l5 6l-7 4zM8 13l9-3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 \
4l6-1l2 5l-6 2z")}},Vs={tower:Jm,bunker:Qm,ballista:Xm,hive:Zm,boulder:th,rubble:eh};var Sn=64,Wc=new Map;function Vc(e,t,o,n,i){let r=Wc.get(t);if(!r){let s=nt(Sn*2);s.setTransform(Sn,0,0,Sn,Sn,Sn),i(s),r=s.canvas,Wc.set(t,r)}e.imageSmoothingEnabled=
!1,e.drawImage(r,o.x-n,o.y-n,n*2,n*2),e.imageSmoothingEnabled=!0}function Dc(e,{x:t,y:o},n,i){let r=e.createRadialGradient(t-n*.1,o-n*.12,0,t,o,n);for(let[s,a]of i)
r.addColorStop(s,a);w(e,t,o,n,r)}function Q(e,t,o,n){Vc(e,`glow ${n}`,t,o,i=>Dc(i,O,1,[[0,n],[.45,`${n}a0`],[1,`${n}00`]]))}function Gc(e,t,o,n,i){Vc(e,`billow ${n}\
 ${i}`,t,o,r=>{let s=ot(i,7),a=g(n,-.18);for(let c=14,l=0;l<c;l++){let d=A(O,l*M*.382+s(),.66*Math.sqrt(1-l/c));Dc(r,d,.22+s()*.12+l*.012,[[0,g(n,.16)],[.7,`${n}\
d8`],[1,`${a}00`]])}})}var oh={radius:14,top:48,sky:"#7a2f3a",paint:(e,{seconds:t})=>V(e,7,-13,.85,()=>{Q(e,O,24,"#ff7a22"),e.scale(1+Math.sin(t*30)*.06,1),k(e,"#f0561c","M0-13a13 13 \
0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z"),U(e,"#ffb338","M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z"),w(e,2,0,5.5,"#fff3c0")})},nh={radius:14,
top:44,sky:"#2f5a9a",paint:(e,{seconds:t})=>V(e,0,-22,t*2,()=>{Q(e,O,24,"#5cc8ff");for(let o=0;o<6;o++)e.rotate(M/6),F(e,"#f0fcff",2.2,"M0 0h20M16-5l-5 5l5 5");
k(e,"#bff0ff","M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z")})},Ds={fireball:oh,frost:nh};function Uc(e,t,o,n){t==="arrow"?(F(e,"#5d3d27",1.6,"M-10 0h16"),U(e,"#fff","M-12-2\
.5l5 2.5l-5 2.5z"),k(e,we,"M5-2l5 2l-5 2z")):t==="ball"?$(e,0,0,5,5,"#2b2f3a"):t==="bomb"?V(e,0,0,n*12,()=>Ws(e,0,0,n)):t==="flame"?(Q(e,O,11,o),w(e,1,0,3.5,"#f\
ffbe8")):F(e,o,2.2,"M-9 0h12")}var ih={...Tn,...Hs,...Vs,...Ds};function Lo(e){let t=e.spell?Ds.fireball:e.body?.altitude?Hs.wasp:e.marches?Tn.peasant:Vs.tower;return ih[be(e)]??t}var Kc=e=>e.
body?E(e.body)/Lo(e).radius:1,Gs=e=>Lo(e).top*Kc(e)+(e.body?.altitude??0);function xe(e,t,{x:o,y:n},i,r){let[s,a]=[Kc(t),t.body?.altitude??0],c=a&&a+Math.sin(r.
seconds*4)*2;yt(e,o,n-c,s*i,s,()=>Lo(t).paint(e,r))}var rh="#d45cf0",[Ci,Ei,qo]=[60,74,4],sh=["#c08a55","#d5dde8",Ft],Yc=[[[0,0]],[[-11,-6],[7,2]],[[-14,-9],[14,-7],[0,3]]];function Ai(e){let{title:t="",cost:o=0,
count:n=1,level:i=1}=e.card??{},r=nt(Ci*qo,Ei*qo);r.setTransform(qo,0,0,qo,Ci*qo/2,Ei*qo/2),r.lineJoin=r.lineCap="round",y(r,0,0,Ci-2,Ei-2,sh[i-1]??Ft,6),v(r,X,
1),r.save(),y(r,0,0,Ci-7,Ei-7,Lo(e).sky,4),v(r,X,1.4),r.clip(),ah(r,e,n),r.restore(),yt(r,-20.5,-25,1,1,()=>{k(r,rh,"M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q0-5 8\
.5-13z"),yt(r,0,6.2,1.35,1.35,()=>ht(r,String(o),O,"#fff"))}),n>1&&ht(r,`\xD7${n}`,{x:17,y:-23},"#fff");let s=Math.min(i,5);for(let a=0;a<s;a++)V(r,(a-(s-1)/2)*
9,31.5,0,()=>k(r,Ft,"M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"));return Object.assign(r.canvas,{className:"playing-card",role:"im\
g",ariaLabel:`${t}, level ${i}, costs ${o}`})}function ah(e,t,o){let n=Lo(t);for(let s=0;s<10;s++)V(e,0,0,s*M/10,()=>U(e,"#ffffff1c","M0 0l60-9v18z"));t.body&&!t.
body.altitude&&J(e,0,34,48,20,g(n.sky,-.4));let i=Yc[Math.min(o,Yc.length)-1]??[],r=Math.min(52/n.top,1.25)*(o>1?.78:1)*(t.marches&&n.radius>n.top/3?.8:1);for(let[
s=0,a=0]of i){let c=Math.min(24,3+n.top*r/2);yt(e,s,c+a,r,r,()=>n.paint(e,le(vt)))}}var On=32,Jc={length:96,width:56},Us=2e3,Ks=({traits:e})=>["water","bridge"].includes(be(e));function Li(e,t,{roads:o,scenery:n},i){e.fillStyle="#3d6b3a",e.fillRect(
i.left-1,i.top-1,i.right-i.left+2,i.bottom-i.top+2),t.flat(e,()=>ch(e,t.map)),lh(e,t.half);let r=n.filter(Ks),s=r.map(c=>dh(c,t.map));t.flat(e,()=>{for(let{x:c,
y:l}of o)w(e,c,l,14+Mt(c,l)*2,"#a89a5c");for(let{x:c,y:l}of o)w(e,c,l,12+Mt(c,l)*1.5,"#d6bd84");for(let{x:c,y:l}of o)w(e,c+Mt(l,c)*14-7,l+Mt(c,l)*14-7,1.3,"#b89\
c66");fh(e,s);for(let c of r)be(c.traits)==="bridge"&&R(e,c,c.heading,()=>mh(e))});let a=s.filter(({length:c})=>c>Us).map(c=>t.toStage(c).x);hh(e,t.half,a,i)}function ch(e,{
width:t,height:o}){y(e,t/2,o/2,t+22,o+22,"#2c4a2c",14),y(e,t/2,o/2,t+14,o+14,"#a39c8c",10),e.setLineDash([1.5,22]),e.lineCap="butt",e.strokeStyle="#6f695c",e.lineWidth=
7,e.strokeRect(-3.5,-3.5,t+7,o+7),y(e,t/2,o/2,t,o,"#7fb85a"),e.setLineDash([]),e.lineCap="round",e.fillStyle="#88c062";for(let n=0;n<o;n+=On)for(let i=n%(On*2);i<
t;i+=On*2)e.fillRect(i,n,Math.min(On,t-i),Math.min(On,o-n))}function lh(e,t){let o=ot(3,5);for(let n=0;n<t.x*t.y/500;n++)V(e,(o()*2-1)*(t.x-6),(o()*2-1)*(t.y-6),
0,()=>{F(e,"#68a24a",1,"M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3"),n%6===0&&w(e,0,-5,1.5,n%12?"#fff8e0":"#ffd95a")})}function dh(e,t){let{x:o,y:n,heading:i,traits:r}=e;if(!r.
body)return{x:o,y:n,heading:i,length:Jc.length,width:40,corner:0};let s=E(r.body);if(!Wt(r.body))return{x:o,y:n,heading:i,length:s*2,width:s*2,corner:s};let{length:a,
width:c}=K(r.body),l=o-a/2<=0?-1:o+a/2>=t.width?1:0;return{x:o+l*Us/2,y:n,heading:i,length:a+Math.abs(l)*Us,width:c,corner:0}}function fh(e,t){let o=[[10,"#c9b4\
7a"],[3,"#2c6a94"],[-2,"#3f95c8"],[-16,"#54ace0"]];for(let[n,i]of o)for(let{length:r,width:s,corner:a,...c}of t){let l=r+(a?n:1);R(e,c,c.heading,()=>y(e,0,0,l,s+
n,i,a&&a+n))}for(let n of t){let i=ot(n.x,n.y),r=n.corner?.6:.8;R(e,n,n.heading,()=>{for(let s=0;s<n.length*n.width/700;s++){let[a,c]=[(i()-.5)*n.length*r,(i()-
.5)*n.width*r];V(e,a,c,0,()=>F(e,"#d8f2ff80",1.4,"M0-4v8M3.5-1v5"))}})}}function mh(e){let{length:t,width:o}=Jc;y(e,0,0,t+14,o-14,ft);for(let n=0;n<7;n++)W(e,0,
(n-3)*(o/7),t,o/7,g("#b9834a",Mt(n,1)*.2-.08));for(let n of[-1,1]){W(e,n*t/2,0,6,o+4,zt,2);for(let i of[-1,1])$(e,n*t/2,i*o/2,6,4.5,"#8a5a30")}}function hh(e,t,o,n){
for(let r=Math.floor(n.top/44/Xt);r*44*Xt<n.bottom+80;r++)for(let s=Math.floor(n.left/44)-1;s*44<n.right+44;s++){let a=ot(s,r),[c,l]=[(s+a()*.8)*44,(r+a()*.8)*44*
Xt],d=Math.max(Math.abs(c)-t.x-34,-l-t.y-16,l-t.y-66);if(d<0||o.some(u=>Math.abs(c-u)<46))continue;let[f,h]=[.85+a()*.35,g("#3f8a48",a()*.12-Math.min(.55,.08+d/
330))];yt(e,c,l,f,f,()=>uh(e,h,a()<.55))}}function uh(e,t,o){J(e,3,0,20,9,ft),W(e,0,-5,6,12,zt),o?(k(e,g(t,-.12),"M0-56l12 18h-5l11 15h-5l9 14q-22 7-44 0l9-14h-\
5l11-15h-5z"),U(e,ft,"M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z")):(k(e,t,"M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 17q-14 6-28 0z"),U(e,ft,"M\
21-28q6 12-7 17q-14 6-28 0q26 0 35-17z"),U(e,"#ffffff18","M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z"))}function qi(e,{x:t,y:o,traits:n},i){let r=E(n.body);de(e,t+(n.marches?0:4),o+(n.marches?0:2),r*1.08,"#10200c48"),i&&n.marches&&v(e,i,1.5)}function Qc(e,t,o,n){for(let r of n)
qi(e,r);for(let r of o)qi(e,r,r.team);let i=({y:r,traits:s})=>r+(s.body?.altitude?1e4:0);for(let r of[...n,...o].sort((s,a)=>i(s)-i(a)))ph(r)?gh(e,t,r):xe(e,r.traits,
r,1,le(X));for(let r of o)yh(e,r)}var ph=e=>"entity"in e;function gh(e,t,o){let{entity:n,traits:i,x:r,y:s,facing:a,flinch:c}=o,[l,d]=[t.secondsUntil(n.get("figh\
ter.wakes_at")),i.fighter?.wakes??0],f=l>0?T(1-(d-l)/.2):0,h={x:r-a*c*1.5,y:s-f**2*60};if(_(e,l>0?.75-f/2:1,()=>xe(e,i,h,a,o)),!o.frozen)return;let u=i.body?.altitude??
0;yt(e,r,s-u,E(i.body)/10,(Gs(i)-u)/30,()=>{_(e,.55,()=>k(e,"#9fe6ff","M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z")),F(e,"#ffffffc0",.8,"M-8-16l3-8l5-2")})}function yh(e,{
entity:t,traits:o,team:n,x:i,y:r,flinch:s}){let a=Rt(t);if(a===1&&!o.prize)return;let[c,l]=o.prize?[E(o.body)+34,11]:[E(o.body)*1.4+8,3],d=r-Gs(o)-l/2-2;y(e,i,d,
c+2.5,l+2.5,X,3),y(e,i-c*(1-a)/2,d,c*a,l,s>.5?"#fff":n,2),o.prize&&yt(e,i,d+4,1.15,1.15,()=>ht(e,String(t.get("health.points")),{x:0,y:0},"#fff"))}var Cn={width:640,height:896},Xc=[140,500],bh=[["tower",26,-282,-128,1],["tower",26,282,-128,-1],["archer",10,-110,-140,1],["giant",20,-10,-126,1],["knight",13,
70,-122,-1],["archer",10,-90,-112,1],["bunker",42,-368,0,1],["bunker",42,368,0,-1],["hive",21,190,10,-1],["ballista",19,-170,30,1],["ranger",12,-120,120,1],["to\
wer",26,-282,128,1],["tower",26,282,128,-1],["golem",24,60,132,-1],["ram",16,-40,138,1]];function Zc(e){let t=qt(e.canvas,{alpha:!1}),o=new Eo(Cn,{x:Cn.width/2,
y:Cn.height}),n=Cn.height/2,i=[{x:Cn.width/2,y:n,heading:0,traits:{look:{shape:"water"},body:{length:4e3,width:40}}},...Xc.map(s=>({x:s,y:n,heading:0,traits:{look:{
shape:"bridge"}}}))],r=Xc.flatMap(s=>Array.from({length:80},(a,c)=>({x:s+(c%2?8:-8),y:130+c*8})));e.fit(),Object.assign(e,{x:0,y:0}).frame(t),t.lineJoin=t.lineCap=
"round",Li(t,o,{roads:r,scenery:i},e.bounds);for(let[s,a,c,l,d]of bh){let f={look:{shape:s},body:{circles:[{radius:a}]}};qi(t,{x:c,y:l,traits:f}),xe(t,f,{x:c,y:l},
d,le(d>0?vt:"#f2604a"))}}var tl=new D("help"),wh=3e4,vh=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],Le=class{constructor(t){this.tips=t}tips;element=m("dl","help panel");#t=performance.
now();#e=tl.value;#o="";toggle(){this.#e=this.#n?"closed":"open",tl.value=this.#e}get#n(){return this.#e?this.#e==="open":performance.now()-this.#t<wh}update(){
let t=this.#n?[...this.tips(),...vh,["H","hide this"]]:[["H","help"]];t.join()!==this.#o&&(this.#o=t.join(),this.element.replaceChildren(...t.flatMap(([o,n])=>[
m("dt","",o),m("dd","",n)])))}};var En=4,xh={1:"That card is not in your hand",2:"Not enough energy",3:"You can only play that on your own ground",4:"There is no room there",5:"The field is fu\
ll",6:"The battle is over"},Ri=class extends Ut{constructor(o,n){super();this.battle=o;this.view=n;o.view.on("event",({name:i,values:{reason:r=0}})=>{i==="play_\
refused"&&(this.picked??=this.#t,this.emit("refused",xh[r]??"That cannot be played"))})}battle;view;picked;#t;get deck(){return this.view.having("deck.energy").
find(({seat:o})=>o===this.battle.seat)}get energy(){return this.deck?.get("deck.energy")??0}cardAt(o){return this.battle.kinds[this.deck?.get(`deck.cards.${o}`,
-1)??-1]}afforded(o){return this.energy/(xt(o).card?.cost??1)}pick(o){this.picked=o,o!==void 0&&this.emit("picked")}play(o){let n=this.cardAt(this.picked);n?q(o,
this.battle.terrain.nearest(o))>0?this.emit("refused","That is off the field"):this.battle.controls.command("play",{card:this.battle.kinds.indexOf(n),...o})?[this.#t,
this.picked]=[this.picked,void 0]:this.emit("refused","There is no connection"):this.emit("refused","Pick a card first")}};var kh=1.6,Mh=24,qe=class{#t=[];add({x:t,y:o},n,i){this.#t.push({x:t,y:o,text:n,color:i,age:0})>Mh&&this.#t.shift()}draw(t,o){for(let n of this.#t){let{x:i,y:r,
text:s,color:a,age:c}=n;_(t,(1-c)*3,()=>ht(t,s,{x:i,y:r-34-Math.sqrt(c)*22},a)),n.age+=o/kh}this.#t=this.#t.filter(({age:n})=>n<1)}};var Ph=500,Th=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],el={x:7,y:-4},Sh=[["chip","wave","puff"],["light","flame","spark"]],Ro=class{#t=[];add(t){this.#t.push({...t,
age:0})>Ph&&this.#t.shift()}update(t){let o=1-Tt(4.5,t);for(let n of this.#t){let{angle:i=0,speed:r=0}=n,s=n.form==="puff"?1:0;n.x+=(Math.cos(i)*r+el.x*s)*t,n.y+=
(Math.sin(i)*r+el.y*s)*t,n.speed=r*o,n.age+=t/n.seconds}this.#t=this.#t.filter(n=>n.age<1)}draw(t){t.save();for(let o of Sh){for(let n of this.#t)o.includes(n.form)&&
Oh(t,n,n.age);t.globalCompositeOperation="lighter"}t.restore()}};function Oh(e,t,o){let{x:n,y:i,color:r,angle:s=0,speed:a=0,opacity:c=1}=t,l=Z(...t.size,1-(1-o)**
2);switch(e.globalAlpha=c*(1-o**(t.form==="chip"?4:1.4)),t.form){case"puff":Gc(e,t,l,r,Math.floor(Math.abs(s)*100)%3);break;case"light":Q(e,t,l,r);break;case"wa\
ve":G(e,t,l,r,3*(1-o));break;case"spark":{let d=1+a*.035;I(e,t,{x:n-Math.cos(s)*d,y:i-Math.sin(s)*d},r,l);break}case"chip":R(e,t,s+a/12,()=>{e.fillStyle=r,e.fillRect(
-l,-l/2,l*2,l)});break;case"flame":R(e,t,s,()=>{Y(e,wt(l,l,Th),r)});break}}var P=(e,t,o,n,i,r=0)=>({wave:e,hertz:[t,o],seconds:n,volume:i,delay:r}),Ch=900,Eh=24,zi=class{muted=!1;listener={x:0,y:0};#t;#e;#o=0;unlock(){if(this.#t)return;
let t=new AudioContext,o=new DynamicsCompressorNode(t);o.connect(t.destination);let n=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});n.getChannelData(
0).set(Float32Array.from({length:n.length},()=>H(-1,1))),this.#t={context:t,output:o,noise:n}}chime(...t){for(let[o,n]of t.entries())this.play({wave:"triangle",
hertz:[n,n],seconds:.3,volume:.15,delay:o*.08})}buzz(){this.play({wave:"square",hertz:[140,110],seconds:.18,volume:.08})}hum(t,o,n){if(this.#t?.context.state!==
"running"||this.muted)return;let{context:i,output:r}=this.#t;if(!this.#e){this.#e={tone:new OscillatorNode(i),level:new GainNode(i,{gain:0})};let l=new BiquadFilterNode(
i,{frequency:420});this.#e.tone.connect(l).connect(this.#e.level).connect(r),this.#e.tone.start()}let[{tone:s,level:a},c]=[this.#e,i.currentTime];s.type=t,s.frequency.
setTargetAtTime(o,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(n,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:t,hertz:o,seconds:n,volume:i,delay:r=0},s=this.
listener){let a=i*T(1-q(s,this.listener)/Ch)**2;if(!this.#t||this.muted||document.hidden||a<.005||this.#o>=Eh)return;let{context:c,output:l,noise:d}=this.#t,f=c.
currentTime+r,h=(B,j,Gt)=>B.setValueAtTime(j,f).exponentialRampToValueAtTime(Gt,f+n),u=t==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:H(.8,1.2)}):
new OscillatorNode(c,{type:t}),p=new BiquadFilterNode(c,{frequency:6e3}),x=new GainNode(c),L=new StereoPannerNode(c,{pan:T((s.x-this.listener.x)/500,-1,1)});h(u instanceof
OscillatorNode?u.frequency:p.frequency,...o),h(x.gain,a,.001),u.connect(p).connect(x).connect(L).connect(l),this.#o++,u.onended=()=>this.#o--,u.start(f),u.stop(
f+n)}};var ol=[P("triangle",620,240,.09,.1),P("noise",5e3,1800,.08,.06)],nl=[P("sine",130,40,.22,.4),P("noise",700,120,.12,.2)],Ah=[P("noise",4200,1400,.04,.07)],zo=(e,t,o,...n)=>n.
map((i,r)=>P(e,i,i,t*2.5,o,r*t)),Lh={knight:[P("square",1900,1500,.07,.04),P("triangle",2850,2700,.2,.07)],archer:ol,tower:ol,ballista:[P("triangle",260,90,.16,
.2),P("noise",2600,600,.1,.1)],giant:nl,golem:[P("sine",85,28,.4,.5),P("noise",1100,90,.3,.28)],ram:[...nl,P("square",330,180,.05,.07)],bomber:[P("sine",420,980,
.2,.07)],ranger:[P("noise",6e3,300,.2,.26),P("sine",190,60,.1,.16)],bunker:[P("noise",1800,90,.35,.32),P("sine",100,36,.3,.35)],wasp:[P("sawtooth",210,290,.12,.04)],
drake:[P("noise",500,2600,.35,.18)],medic:[P("sine",1300,1900,.12,.06)]},qh={pick:[P("noise",2500,7e3,.06,.1),P("triangle",660,880,.06,.07)],play:[P("noise",6e3,
900,.12,.16),P("sine",220,70,.18,.3,.16)],cast:[P("noise",400,4200,.7,.14)],fall:[P("sine",520,130,.14,.1),P("noise",1400,300,.1,.08)],freeze:[P("noise",9e3,3e3,
.5,.14),...zo("sine",.05,.07,2637,2093,3136,2349)],mend:zo("sine",.07,.03,784,1175),full:zo("sine",.06,.06,880,1319),rush:zo("square",.1,.06,392,523,659,784,1047),
taken:zo("sawtooth",.14,.08,392,523,659,784),lost:zo("sawtooth",.2,.08,330,262,196)},Bo=class{constructor(t){this.sound=t}sound;play(t,o){for(let n of qh[t])this.
sound.play(n,o)}blow(t,o){let n=H(.9,1.1);for(let i of Lh[t]??Ah)this.sound.play({...i,hertz:[i.hertz[0]*n,i.hertz[1]*n]},o)}blast(t,o){let n=T(t/90,.3);this.sound.
play(P("noise",1700,60,.25+n*.7,n*.6),o),this.sound.play(P("sine",95,28,.2+n*.4,n*.6),o)}};var Bi=class{constructor(t,o,n){this.seat=t;this.board=o;this.troops=n;this.#o=new Bo(t.sound),t.view.on("event",i=>this.#i(i)),t.view.on("remove",i=>t.view.cut||
this.#a(i))}seat;board;troops;#t=new Ro;#e=new qe;#o;#n=[];update(t){this.#t.update(t);for(let o of this.#n)o.age+=t/o.seconds;this.#n=this.#n.filter(({age:o})=>o<
1);for(let o of this.troops.all){if(o.struck&&this.#o.blow(be(o.traits),o),o.flinch<1)continue;let{height:n=0,altitude:i=0}=o.traits.body??{},r={x:o.x,y:o.y-i-n/
2};this.#c(r,3,120,{form:"spark",color:"#fff3b0",seconds:.25,size:[1.4,.6]})}}drawGround(t){for(let{x:o,y:n,radius:i,color:r,age:s}of this.#n)_(t,(1-s)*2,()=>{de(
t,o,n,i,`${r}48`),v(t,`${r}90`,1.5)})}drawAir(t,o){this.#t.draw(t),this.#e.draw(t,o)}#i({name:t,values:{x:o=0,y:n=0,seat:i=0,card:r=-1,kind:s=-1,radius:a=0}}){let{
battle:c}=this.seat,l=this.board.toStage({x:o,y:n});if(t==="burst"&&this.#r(xt(c.kinds[s]),l,a),t!=="played")return;let[d,f]=[xt(c.kinds[r]),So(c,i)],{title:h="",
level:u=1}=d.card??{};this.#e.add(l,u>1?`${h} \xB7 level ${u}`:h,"#fff"),this.#o.play(d.spell?"cast":"play",l),!d.spell&&(this.#n.push({...l,radius:E(d.body)+14,
color:f,seconds:.9,age:0}),this.#c(l,8,110,{form:"puff",color:"#e8dcb8",seconds:.7,size:[3,9],opacity:.7}))}#r({spell:t,mends:o,look:n},i,r){if(!t?.freeze&&!o){
this.#s(i,r);return}let s=n?.color||"#9fe6ff";this.#n.push({...i,radius:r,color:s,seconds:t?.freeze||.5,age:0}),this.#c(i,o?6:24,r*4,{form:"light",color:s,seconds:.8,
size:[5,1]}),this.#o.play(o?"mend":"freeze",i)}#s(t,o){this.#n.push({...t,radius:o*.8,color:"#3a2a18",seconds:2.5,age:0}),this.#c(t,5,o*3,{form:"puff",color:"#4\
a4540",seconds:1.1,size:[o*.2,o*.45],opacity:.5}),this.#c(t,6,o*3,{form:"puff",color:"#f0561c",seconds:.55,size:[o*.25,o*.45]}),this.#c(t,4,o*1.6,{form:"puff",color:"\
#ffc04a",seconds:.45,size:[o*.25,o*.4]}),this.#c(t,10,o*8,{form:"spark",color:"#ffc060",seconds:.5,size:[1.6,.6]}),this.#o.blast(o,t)}#a(t){let o=this.troops.of(
t);if(!o)return;let{traits:n,team:i}=o,[r,s]=[E(n.body),{x:o.x,y:o.y-(n.body?.altitude??0)-10}];if(this.#c(s,5,r*6,{form:"puff",color:"#f4f1e8",seconds:.6,size:[
r*.4,r*.8],opacity:.8}),this.#c(s,5,r*12,{form:"chip",color:i,seconds:.7,size:[2.2,1.4]}),this.#o.play("fall",s),!n.prize)return;this.#s(o,r*2.4),this.#c(s,24,r*
16,{form:"chip",color:"#a39c8c",seconds:2,size:[4,2.5]});let{battle:a}=this.seat;if(ut(a))return;let c=t.team===a.team;$t(c?"Tower lost: they gain ground":"Towe\
r taken: you gain ground"),this.#o.play(c?"lost":"taken")}#c({x:t,y:o},n,i,r){for(let s=0;s<n;s++)this.#t.add({...r,x:t,y:o,angle:H(0,M),speed:i*H(.3,1)})}};var $i=class{constructor(t,o,n){this.battle=t;this.view=o;this.board=n}battle;view;board;#t=new WeakMap;drawTargets(t){for(let o of this.view.having("spell.x")){
let{at:n,left:i,radius:r}=this.#e(o),s=pt(this.battle,o.team);de(t,n.x,n.y,r*(1-i),`${s}38`),de(t,n.x,n.y,r,`${s}20`),at(t,[7,6],()=>v(t,s,2))}}draw(t,o){for(let n of this.
view.having("bolt.x"))this.#o(t,n,o);for(let n of this.view.having("spell.x")){let{at:i,left:r}=this.#e(n),s=n.team===Math.max(0,this.battle.team)?1:-1,a={x:i.x-
s*r*280,y:i.y-r*320};xe(t,n.kind.traits,a,s,{...le(""),seconds:o})}}#e(t){let{delay:o=0,radius:n=0}=xt(t.kind).spell??{},i=o&&T(this.view.secondsUntil(t.get("sp\
ell.falls_at"))/o);return{at:this.board.toStage({x:t.get("spell.x"),y:t.get("spell.y")}),left:i,radius:n}}#o(t,o,n){let[i,r,{traits:s}]=[o.get("bolt.x"),o.get("\
bolt.y"),o.kind],a=this.board.toStage({x:i,y:r}),c={x:a.x,y:a.y-o.get("bolt.z")+this.battle.terrain.heightAt(i,r)},l=this.#t.get(o),d=l&&q(l,c)>.5?mt(l,c):l?.angle;
this.#t.set(o,{...c,angle:d}),d!==void 0&&(de(t,a.x,a.y,3,"#10200c40"),R(t,c,d,()=>Uc(t,be(s),s.look?.color||"#fff3b0",n)))}};var il="#f2604a",Rh=M*.382;function rl(e,{half:t},o){if(!(o>=t.x)){e.save(),e.beginPath(),e.rect(o,-t.y,t.x-o,t.y*2),e.fillStyle="#14102840",e.fill(),e.clip(),e.
beginPath();for(let n=-t.x;n<t.x+t.y*2;n+=28)e.moveTo(n,-t.y),e.lineTo(n-t.y*2,t.y);v(e,`${il}70`,2),e.restore(),at(e,[9,8],()=>I(e,{x:o,y:-t.y},{x:o,y:t.y},"#f\
ff",2))}}function sl(e,{body:t},o,n,i){let r=t?E(t):0;if(Math.abs(o.x)>e.half.x-r||Math.abs(o.y)>e.half.y-r*Xt)return!1;if(!t)return!0;let s=e.toMap(o),a=Array.
from({length:16},(l,d)=>A(s,d*M/16,r)),c=l=>[s,...a].some(d=>Ce(l,d));return o.x<=n&&(!!t.altitude||!i.some(c))}function al(e,t,o,n,i){let{spell:r,fighter:s,card:a,
body:c}=t,[l,d,f]=[n?"#ffffff":il,E(c),a?.count??1],h=r?.radius??Math.max(d*Math.sqrt(f*2)+4,d+(s?.range??0));de(e,o.x,o.y,h,`${l}${n?28:50}`),v(e,`${l}c0`,1.5);
let u=Array.from({length:f},(p,x)=>A({x:0,y:0},M/4+x*Rh,f>1?d*Math.sqrt(2*x+1):0));_(e,n?.75:.4,()=>{for(let{x:p,y:x}of u.sort((L,B)=>L.y-B.y))xe(e,t,{x:o.x+p,y:o.
y+x*Xt},1,{...le(vt),seconds:i})})}var zh=.3,Ys=class{constructor(t,o,n){this.entity=t;this.board=n;this.traits=xt(t.kind),this.team=pt(o,t.team),Object.assign(this,n.toStage(Ht(t))),this.facing=
t.team===Math.max(0,o.team)?1:-1,this.seconds=this.#t=Math.random()*20,this.#o=t.get("strikes.blows"),this.#n=t.get("health.points")}entity;board;traits;team;x=0;y=0;facing;stride=0;blow=0;seconds;flinch=0;frozen=!1;struck=!1;#t=0;#e=0;#o;#n;update(t,o,n){
let{entity:i}=this,[r,s,a]=[i.get("strikes.blows"),i.get("health.points"),Ht(i)],c=this.board.toStage(a),l=q(this,c);if(Object.assign(this,c),this.struck=r!==this.#o,
this.flinch=s<this.#n&&!this.traits.decays?1:Math.max(0,this.flinch-n/.15),[this.#o,this.#n]=[r,s],this.frozen=i.get("fighter.thaws_at")>t.tick,this.frozen)return;
this.seconds+=n,this.blow=this.struck?1:Math.max(0,this.blow-n/zh),this.#t+=l,this.#e=Z(this.#e,l>n*6?1:0,Tt(12,n)),this.stride=Math.sin(this.#t*2.6/E(this.traits.
body))*this.#e;let d=i.get("fighter.engaged")?this.#i(o):this.traits.marches?this.board.rightward(a.heading):0;Math.abs(d)>.25&&!this.traits.prize&&(this.facing=
Math.sign(d))}#i(t){let o;for(let n of t)n.team!==this.team&&(!o||q(this,n)<q(this,o))&&(o=n);return o?(o.x-this.x)/q(this,o):0}},Fi=class{constructor(t,o,n){this.
battle=t;this.view=o;this.board=n;o.on("tick",()=>{o.cut&&(this.all=[])})}battle;view;board;all=[];of(t){return this.all.find(o=>o.entity===t)}update(t){let{battle:o,
view:n,board:i}=this;this.all=n.having("body.x").map(r=>this.of(r)??new Ys(r,o,i));for(let r of this.all)r.update(n,this.all,t)}};var[Bh,$h,Fh]=[4,11,6.6],cl=12,Ii=class e{constructor(t,o,n){this.seat=t;this.hand=o;this.board=n;let{battle:i,view:r,camera:s,sound:a}=t;this.#t=qt(s.canvas,{alpha:!1}),
this.#e={roads:Ih(i.terrain),scenery:i.scenery.map(Oo)},this.#o=this.#e.scenery.filter(c=>!Ks(c)).map(c=>({...n.toStage(c),traits:xt(c)})),this.#i=new Fi(i,r,n),
this.#r=new $i(i,r,n),this.#s=new Bi(t,n,this.#i),a.listener=O}seat;hand;board;#t;#e;#o;#n=new Map;#i;#r;#s;#a;#c=0;static of(t,o){let{battle:n,view:i}=t,r=i.having(
"body.x").find(({kind:s,team:a})=>s.traits.prize&&a===Math.max(0,n.team));return r&&new e(t,o,new Eo(n.terrain,Ht(r)))}frame(t,o){let[n,i,r]=[this.hand,this.board,
this.#t];this.#c+=t,this.#i.update(t),this.#s.update(t),this.#l();let[s,a]=[n.cardAt(n.picked),n.deck?.get("deck.front")??0];s?.traits.body&&rl(r,i,a),this.#s.drawGround(
r),this.#r.drawTargets(r),Qc(r,this.seat.view,this.#i.all,[...this.#o,...this.#d()]),this.#r.draw(r,this.#c),this.#s.drawAir(r,t);let c=o();!s||!c||al(r,xt(s),c,
sl(i,xt(s),c,a,this.#m()),this.#c)}#l(){let[{camera:t},o]=[this.seat,this.#t],{width:n,height:i}=t.canvas;(this.#a?.image.width!==n||this.#a.image.height!==i)&&
(this.#a=this.#f(n,i)),Object.assign(t,{x:0,y:this.#a.y,scale:this.#a.scale}),o.resetTransform(),o.drawImage(this.#a.image,0,0),t.frame(o),o.lineJoin=o.lineCap=
"round"}#f(t,o){let[{battle:n,camera:i},{half:r}]=[this.seat,this.board],s=(Nt(n)?$h:0)+(n.watched?Fh:0),a=o/innerHeight,c=Number.parseFloat(getComputedStyle(document.
documentElement).fontSize)*a,[l,d]=[b("scores").offsetTop*a+Bh*c,s*c],f=Math.max(o/3,o-l-d),h=Math.min(t/2/(r.x+cl),f/2/(r.y+cl)),u=(d-l)/2/h,p=nt(t,o,{alpha:!1});
return Object.assign(i,{x:0,y:u,scale:h}).frame(p),p.lineJoin=p.lineCap="round",Li(p,this.board,this.#e,i.bounds),{image:p.canvas,scale:h,y:u}}#d(){let t=new Set;
for(let{x:o,y:n,traits:i}of this.#i.all.filter(({traits:r})=>r.prize))t.add(`${o} ${n}`),this.#n.set(`${o} ${n}`,{x:o,y:n,traits:{body:i.body,look:{shape:"rubbl\
e"}}});return[...this.#n].flatMap(([o,n])=>t.has(o)?[]:[n])}#m(){let t=this.#i.all.filter(({traits:o})=>!o.marches).map(({entity:o})=>Ht(o));return[...this.#e.scenery.
filter(({traits:o})=>o.body),...t]}};function Ih(e){let{columns:t,rows:o,cell:n}=e;return Array.from({length:t*o},(i,r)=>({x:(r%t+.5)*n,y:(Math.floor(r/t)+.5)*n})).
filter(({x:i,y:r})=>e.textureAt(i,r)==="road")}var jh=2600,ji=class{constructor(t){this.element=t;t.append(this.#e,this.#t)}element;#t=m("span","");#e=m("div","face");#o;show(t){t!==this.#o&&(this.#o=t,this.
element.dataset.card=t?.name,this.#e.replaceChildren(Ai(xt(t))),S(this.#t,xt(t).card?.title??""))}},_i=class{constructor(t,o,n){this.seat=t;this.hand=o;this.drop=
n;this.#s=new Bo(t.sound);let i=m("div","hand",...this.#t.map(r=>r.element));this.element=m("div","tray",this.#r,this.#e.element,i,this.#i),t.view.on("tick",()=>{
t.view.cut&&([this.#a,this.#c]=[!0,void 0])}),o.on("picked",()=>this.#s.play("pick")),o.on("refused",r=>{S(this.#r,r),this.#r.animate({opacity:[1,1,0],offset:[0,
.8,1]},jh),t.sound.buzz()})}seat;hand;drop;element;dragged;#t=Array.from({length:En},(t,o)=>this.#l(o));#e=new ji(m("div","upcoming",m("span","caption","Next")));#o=m(
"b","");#n=m("div","bar");#i=m("div","energy",this.#o,this.#n);#r=Object.assign(m("p","why panel"),{role:"alert"});#s;#a=!1;#c;update(){let{hand:t}=this,{deck:o,
energy:n}=t;if(this.element.hidden=!o,!o)return;for(let[a,c]of this.#t.entries()){let l=t.cardAt(a);c.show(l),c.element.ariaPressed=String(a===t.picked),c.element.
classList.toggle("unaffordable",t.afforded(l)<1),et(c.element,T(t.afforded(l)))}this.#e.show(t.cardAt(En));let i=xt(o.kind).deck?.most??1,[r,s]=[n>=i,this.seat.
view.tick>=o.get("deck.rush_at")];S(this.#o,String(Math.floor(n))),this.#n.style.setProperty("--fill",(n/i).toFixed(3)),this.#n.style.setProperty("--most",String(
i)),this.#i.classList.toggle("rushed",s),r&&!this.#a&&this.#s.play("full"),s&&this.#c===!1&&($t("Double energy"),this.#s.play("rush")),[this.#a,this.#c]=[r,s]}#l(t){
let o=Object.assign(m("button","",m("kbd","",String(t+1))),{type:"button"}),n=({clientX:i,clientY:r})=>document.elementFromPoint(i,r)===this.seat.camera.canvas?
{x:i,y:r}:void 0;return o.onpointerdown=i=>{i.button===0&&(o.setPointerCapture(i.pointerId),this.hand.pick(t))},o.onpointermove=i=>{o.hasPointerCapture(i.pointerId)&&
(this.dragged=n(i))},o.onpointerup=i=>{let r=n(i);r&&this.hand.picked===t&&this.drop(r)},o.onlostpointercapture=()=>{this.dragged=void 0},new ji(o)}};var _h=[["1 \u2026 4","pick a card"],["Click","play it there"],["Drag","do both"],["Right click","put it back"]];function ll(e){let{battle:t,view:o,camera:n,input:i,
panels:r}=e,s,a=new Ri(t,o),c=u=>s&&a.play(s.board.toMap(u)),l=new _i(e,a,u=>c(n.toMap(u))),d=new Le(()=>_h);r.append(l.element,Nt(t)?d.element:"");let f=new Map(
[["Mouse0",()=>c(i.pointer)],["Mouse2",()=>a.pick(void 0)],["Escape",()=>a.pick(void 0)],["KeyH",()=>d.toggle()]]);for(let u=0;u<En;u++)for(let p of["Digit","Nu\
mpad"])f.set(p+(u+1),()=>a.pick(u));let h=()=>l.dragged?n.toMap(l.dragged):n.canvas.matches(":hover")?i.pointer:void 0;return{bindings:{held:{Tab:"scoreboard"},
actionFor:u=>Nt(t)?f.get(u):void 0},frame(u){s??=Ii.of(e,a),s?.frame(u,h),l.update(),d.update()}}}var Qs=(e,t)=>e[t]??{};function Js(e,t){let{health:o,strikes:n,spell:i,fighter:r,marches:s,mends:a,decays:c}=Qs(t,e),l={Health:o?.points,Damage:n?.damage??i?.damage,
Heals:a?.points,Range:n&&r?.range,Radius:i?.radius,Speed:s?.speed,Seconds:c?.lasts??i?.freeze};return Object.fromEntries(Object.entries(l).flatMap(([d,f])=>f?[[
d,f]]:[]))}var dl={drawBackdrop:Zc,measuresOf:Js,open:ll,impersonal:!0,tieBreak:"health decides",blurbs:{duel:"Your deck against another, to the bunker's fall.",
doubles:"Two decks a side, and slower energy.",ranked:"One against one on the bridges, for rating."},sumUpDeck(e,t){return`A card costs ${(e.reduce((n,i)=>n+(Qs(
t,i).card?.cost??0),0)/Math.max(1,e.length)).toFixed(1)} energy on average.`},portraitOf:(e,t)=>Ai(Qs(t,e)),factsOf:(e,t,o)=>To(Js(e,o),t.map(n=>Js(n,o)))};var Ni={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},$o=class{constructor(t,o,n,i){
this.client=t;this.camera=o;this.minimap=n;let r=(s,a)=>addEventListener(s,a,{signal:i});r("keydown",s=>{this.shift=s.shiftKey,!s.ctrlKey&&!s.metaKey&&!s.altKey&&
this.#r(s.code)&&s.preventDefault()}),r("keyup",s=>{this.shift=s.shiftKey,this.#s(s.code)}),r("mousemove",s=>this.#n(s)),r("mousedown",s=>{s.preventDefault(),this.#n(
s),s.target===o.canvas&&this.#r(`Mouse${s.button}`),s.target===n&&this.#i(s)}),r("mouseup",s=>{this.#n(s),this.#s(`Mouse${s.button}`)}),r("wheel",({deltaY:s})=>s&&
this.bindings?.actionFor(s<0?"WheelUp":"WheelDown")?.()),r("contextmenu",s=>s.preventDefault()),r("blur",()=>{this.shift=!1,this.#s(...this.#o.keys())})}client;camera;minimap;bindings;shift=!1;#t={
x:innerWidth/2,y:innerHeight/3};#e;#o=new Map;get held(){return[...this.#o.values()].flatMap(t=>t??[])}get pointer(){return this.#e??this.camera.toMap(this.#t)}aim(){
let{x:t,y:o}=this.pointer;this.client.battle?.controls.aim(t,o)}#n(t){this.#t={x:t.clientX,y:t.clientY},this.shift=t.shiftKey,this.aim()}#i({offsetX:t,offsetY:o,
button:n}){let{width:i=0,height:r=0}=this.client.battle?.terrain??{};this.#e={x:t/this.minimap.clientWidth*i,y:o/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${n}`)?.(),this.#e=void 0}#r(t){if(this.#o.has(t))return!0;let o=this.bindings?.actionFor(t),n=o?void 0:this.bindings?.held[t];return!o&&!n?!1:(this.#o.
set(t,n),this.client.battle?.controls.hold(...this.held),o?.(),!0)}#s(...t){for(let o of t)this.#o.delete(o)&&this.bindings?.release?.(o);this.client.battle?.controls.
hold(...this.held)}};var[fe,Fo,An,fl]=["#aab2bd","#4a505c","#96602f","#d9a441"],Hi=(e,t,o=An)=>it(e,o,[t-1,0],[t+2,0],[t+1,5],[t-2,5]),ml=e=>it(e,An,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,
4]),Ln={grenade(e){W(e,0,-4.4,3,2.4,fe),$(e,0,0,3.8,4.4,"#6f9040");for(let t of[-1.4,1.4])y(e,0,t,6.6,.6,"#30451c");y(e,0,0,.6,8,"#30451c")},bomb(e){I(e,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),W(e,1.5,-5.6,3.6,2.6,fe),$(e,0,.5,6.4,6.4,"#3a3d4d"),J(e,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(e){I(e,{x:2,y:-2},{x:4,y:-9},fe,.9);
for(let t of[-2.8,0,2.8])W(e,0,t,13,2.8,"#d4482f",1.2);W(e,0,0,4.6,9.4,Fo)},mine(e){for(let t of[-5.5,0,5.5])it(e,fe,[t-1.3,0],[t*1.25,t?-4:-6],[t+1.3,0]);$(e,0,
1.2,7.5,4.2,"#3d434c"),$(e,0,0,5.4,2.8,"#6b7480")}},hl={pistol(e){Hi(e,-3),W(e,1,-.6,11,3,fe),y(e,5,-2.5,1,1,fe)},rifle(e){ml(e),W(e,8,-.5,9,1.6,fe,0),it(e,Fo,[
.5,1],[3.5,1],[5,6],[2,6.5]),W(e,1,-.3,11,3.4,Fo)},shotgun(e){ml(e),it(e,fl,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),W(e,2,1.8,6,2,An)},rocket_launcher(e){
Hi(e,0,Fo),it(e,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),W(e,-1,-1,19,4.8,"#62793f");for(let t of[-10,7.5])W(e,t,-1,2.2,6.2,Fo)},phase_gun(e){Hi(e,-5,Fo),W(e,4,-.6,12,
1.6,fe),$(e,-3,-.8,5,3.2,"#8a55d6");for(let t of[3.5,6.5])W(e,t,-.6,1.5,7.5-t/2,"#dcb8ff");$(e,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(e){Hi(e,-5),it(e,fl,[
3,-2],[11,-3.4],[11,2.4],[3,1]),W(e,-2,-1.2,11,7,"#7fc23c",3),J(e,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(e){W(e,-9,-.6,5,1.2,An),W(e,-11,-.6,1.6,5,An),W(e,1,-.6,
16,3.2,"#55c4d8"),$(e,6,3,3.2,3,fe),it(e,fe,[9,-1.8],[12.5,-.6],[9,.6])}};function Wi(e,t=""){(hl[t]??Ln[t]??hl.pistol)?.(e)}var io={cross(e,t){y(e,0,0,9,3.2,t,
.5),y(e,0,0,3.2,9,t,.5)},bullet(e){for(let t of[-3.2,0,3.2])it(e,"#ffe9a8",[t-1.3,4],[t-1.3,-2],[t,-4.6],[t+1.3,-2],[t+1.3,4])},rocket:e=>it(e,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(e,t)=>it(e,t,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(e,t)=>it(e,t,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(e,t)=>ul(e,"\xD74",t),mystery:(e,t)=>ul(e,"?",t),poison(e,t){W(e,0,3,4.6,3.6,t),
$(e,0,-1,4.4,3.8,t);for(let o of[-1.7,1.7])w(e,o,-.6,1.15,"#15101a")},gadget(e,t){let o=Array.from({length:16},(n,i)=>{let[r,s]=[i*Math.PI/8,i%2?3.4:5.2];return[
Math.cos(r)*s,Math.sin(r)*s]});it(e,t,...o),w(e,0,0,1.5,"#15101a")}};function ul(e,t,o){Object.assign(e,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"\
#15101a",lineWidth:1.8,fillStyle:o}),e.strokeText(t,0,3.6,11),e.fillText(t,0,3.6,11)}var pl=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],gl=M/8;function Re(e,t){let{heading:o,walked:n=0,pace:i=O,wincing:r}=t,s=E(t.traits.body)/10,a=Math.round(o/gl)*
gl,c={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},l=r?"#ffffff":pl[t.seat%pl.length]??"#7dbb4a",d=r?"#ffd9d0":t.color,[f,h]=[Math.sin(n/7),Math.min(1,Math.
hypot(i.x,i.y))];e.save(),e.lineJoin="round",e.scale(1.1*s**1.6,1.1*s**1.2),J(e,0,9.5,9.5,3.8,kn);for(let u of[-1,1]){let p=f*u,x={x:u*(1.6+Math.abs(c.y)*1.8)+p*
i.x*4.5,y:9+p*i.y*2.6-Math.max(0,p)*h*1.5};I(e,{x:u*2,y:4},x,g(l,-.45),2.4),$(e,x.x+c.x*1.2,x.y,3.1,1.9,"#5d3c22")}e.translate(0,-Math.abs(f)*h*1.3),c.y<0&&yl(e,
t,l),it(e,d,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),y(e,0,2.2,10.8,1.8,"#3b2616"),c.y>=0&&y(e,c.x*3.4,2.2,2.2,2.2,"#ffd75e"),R(e,{x:c.x*1.2,
y:-8.4},0,()=>Nh(e,c,l,d,s)),c.y>=0&&yl(e,t,l),e.restore()}function yl(e,{heading:t,weapon:o,recoil:n=0},i){R(e,{x:0,y:.5},t,()=>{Math.cos(t)<0&&e.scale(1,-1),e.
translate(10-n,0),e.scale(.85,.85),o!==void 0&&Wi(e,o),$(e,-3.5,2.4,2.2,2.2,i)})}function Nh(e,t,o,n,i){let r=.45+Math.abs(t.y)*.55,s=c=>{let[l,d]=[c*5.5*r-t.x*
2,c*14.5*r/i-t.x*6];it(e,o,[l,-2.8],[d,-4.6],[l,2.6]),t.y>=0&&I(e,{x:l,y:0},{x:l+(d-l)*.6,y:-2.6},"#c9776b",1.1)},a=()=>it(e,g(o,.15),[t.x*5-1.3,0],[t.x*11.5,2.2+
t.y*1.6],[t.x*5+1.3,t.x?3:0]);for(let c of[-1,1])s(c);if(t.y<0&&Math.abs(t.x)>.1&&a(),$(e,0,0,7,6,o),t.y>=0){for(let c of t.y>0?[-1,1]:[0]){let l=t.x*3.2+c*2.9*
t.y;J(e,l,-.4,1.9,1.5,"#ffe95c"),w(e,l+t.x*.7,-.2,.85,X),I(e,{x:l+(c||-t.x)*2,y:-2.4},{x:l-(c||-t.x)*1.8,y:-1.3},X,.9)}y(e,t.x*2.6,3.7,3.5+t.y*3,1,X,.5);for(let c of[
-1,1])y(e,t.x*2.6+c*(1+t.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(t.x)>.1?a():$(e,0,1.4,1.2,1.6,g(o,.15))}Hh(e,t,n,i)}function Hh(e,t,o,n){let i=t.y<0?-.8:-3.2;if(n>
1.05){for(let r of[-1,1])it(e,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);e.beginPath(),e.ellipse(0,i,6.8,8.2+i,0,M/2,M),e.fillStyle="#9aa3b0",e.fill(),Mn(e)}else{
let r=-t.x*6||2;it(e,o,[-6.2,i],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,i])}W(e,0,i-.6,13.6,2.2,g(o,-.25),1)}var Vi=(e,t)=>Pn(25,o=>{o.translate(-2,5),Re(o,{traits:t[e]??{},color:vt,seat:0,heading:.5,weapon:"pistol"})});var Wh=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,Di=new Map,bl=0,Xs=()=>bl;function wl({look:e}){let t=e?.shape??"";if(Wh.test(t)&&!Di.has(t)){let o=Object.assign(new Image,
{src:t}),n=o.decode().then(()=>{Di.set(t,{image:o,settled:n}),bl++},()=>console.warn(`The picture ${t} cannot be loaded. Is it in the folder of --web?`));Di.set(
t,{settled:n})}return Di.get(t)}var Gi=e=>wl(e)?.image,vl=(e,t)=>{wl(e)?.settled.then(t)};var ze={x:.26,y:.32},Be="#0c142052";function Io(e,t){let{body:o}=t.traits,n=ce(o)||8,i=Math.ceil(n/6);e.beginPath();for(let r=1;r<=i;r++){let s=to(t.traits)+n*r/
i;R(e,{x:t.x+s*ze.x,y:t.y+s*ze.y},t.heading,()=>{if(Wt(o)){let{length:a,width:c}=K(o);e.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of oo(o))e.moveTo(
a+l,c),e.arc(a,c,l,0,M)})}e.fillStyle=Be,e.fill()}var It=128,Vh=4e3,Dh=2,me=class{constructor(t,o,n){this.landscape=t;this.terrain=o;this.scenery=n}landscape;terrain;scenery;#t=new Map;#e=[];#o=0;#n=0;#i=0;stain(t){
this.#e.push({...t,madeAt:this.#i})>Vh&&this.#e.shift();for(let o of this.#t.values())ta(o,t,t.reach)&&kl(o,t,1)}draw(t,o,n){this.#i+=n,(o.scale!==this.#o||Xs()!==
this.#n)&&this.#t.clear(),this.#n=Xs(),this.#o=o.scale;let{origin:i}=o,r=xl(o,8).map(c=>this.#t.get(Zs(c))??this.#r(c));t.resetTransform();for(let c of r)t.drawImage(
c.pen.canvas,i.x+c.x*this.#o,i.y+c.y*this.#o);o.frame(t);let s=xl(o,It).find(c=>!this.#t.has(Zs(c))),a=r.find(c=>c.stained&&this.#i-c.paintedAt>Dh);s?this.#r(s):
a&&this.#s(a);for(let[c,l]of this.#t)o.shows(l,It*3)||this.#t.delete(c)}#r(t){let o=nt(It*this.#o,It*this.#o,{alpha:!1});o.setTransform(this.#o,0,0,this.#o,-t.x*
this.#o,-t.y*this.#o);let n={...t,pen:o,paintedAt:0,stained:!1};return this.#t.set(Zs(t),n),this.#s(n),n}#s(t){let{pen:o}=t;t.paintedAt=this.#i,t.stained=!1,this.
landscape.paintGround(o,this.terrain,t,It),this.#e=this.#e.filter(i=>this.#i-i.madeAt<i.seconds);for(let i of this.#e)ta(t,i,i.reach)&&kl(t,i,1-(this.#i-i.madeAt)/
i.seconds);let n=this.scenery.filter(i=>{let{body:r}=i.traits;return ta(t,i,E(r)*1.2+8+ce(r)/2)});for(let i of n)Io(o,i);for(let i of n)R(o,i,i.heading,()=>this.
landscape.paintScenery(o,i));this.#a(t)}#a({pen:t,x:o,y:n}){let{width:i,height:r}=this.terrain;o>0&&n>0&&o+It<i&&n+It<r||(t.save(),t.beginPath(),t.rect(o,n,It,It),
t.rect(0,0,i,r),t.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#ffc85770",t.lineWidth=2,this.landscape.
walled||t.strokeRect(-1,-1,i+2,r+2),t.restore())}},Zs=({x:e,y:t})=>`${e} ${t}`;function ta(e,t,o){let n=It/2;return Math.abs(t.x-e.x-n)<n+o&&Math.abs(t.y-e.y-n)<
n+o}function xl({bounds:e},t){let o=i=>Math.floor((i-t)/It)*It,n=[];for(let i=o(e.top);i<e.bottom+t;i+=It)for(let r=o(e.left);r<e.right+t;r+=It)n.push({x:r,y:i});
return n}function kl(e,t,o){e.stained=!0,R(e.pen,t,t.angle,()=>{e.pen.globalAlpha=o,t.paint(e.pen)})}var qn=({look:e},t)=>e?.color||t;function Ml(e,t){let{traits:o}=t,n=qn(o,"#3a3238");R(e,t,0,()=>{o.area_effect?Gh(e,t,o.area_effect.radius,n):o.teleporter?(w(e,
0,0,o.teleporter.radius+5,"#8a8798"),v(e,X,1.2),at(e,[1,7],()=>G(e,O,o.teleporter?.radius??0,X,10)),w(e,0,0,o.teleporter.radius,g(n,-.8))):o.look&&(y(e,0,2,30,28,
"#211c24c0",5),at(e,[7,4],()=>v(e,`${n}a0`,1.4)))})}function Gh(e,{x:t,y:o},n,i){for(let[r,s]of[[1.5,-.7],[0,-.3],[-4,-.05]]){let a=ot(t,o);for(let c=0;c<9;c++){
let l=A(O,c/9*M,n*(.3+a()*.25));w(e,l.x,l.y,Math.max(1,n*(.36+a()*.14)+r),g(i,s))}}}function Ui(e,t,o){let n=qn(t,"#b6ff5c");if(t.teleporter){let{radius:r}=t.teleporter;
_(e,.55+Math.sin(o*3)*.15,()=>Q(e,O,r*1.9,n));for(let s=0;s<5;s++){let a=1-(o*.6+s/5)%1;R(e,O,o*3+s*2.4,()=>G(e,O,r*a,g(n,.7),.4+a*1.4,.45))}}if(!t.area_effect)
return;let{radius:i}=t.area_effect;t.lifetime&&_(e,.5,()=>Q(e,O,i*1.25,n));for(let r=0;r<7;r++){let s=o*.8+r/7,a=ot(Math.floor(s),r),c=A(O,a()*M,a()*i*.7);_(e,1-
(s%1)**3,()=>G(e,c,.5+s%1*3,g(n,.6),.9))}}function Uh({pickup:e,explodes:t,releases:o},n){let i=e?.modifiers?.[0]??e?.gives?.[0]?.kind;return i?[n[i]?.look?.shape??
""].find(r=>r in io)??"gadget":e?.repair?"cross":t||o?"poison":"mystery"}function Ki(e,t,o,n){let[i,r]=[qn(t,"#c9a24a"),Uh(t,o)];_(e,.3+Math.sin(n*4)*.1,()=>Q(e,
O,24,i)),J(e,0,10,10,3.2,kn),e.translate(0,Math.sin(n*3)*1.3-1),W(e,0,-7.5,18,6,g(i,.25),1.2),W(e,0,1.5,18,15,g(i,-.18),1.2);for(let s of[-1,1])y(e,s*7.4,-.6,2.2,
18.6,"#2b2130a0");e.translate(0,1.5),io[r]?.(e,r==="cross"&&!t.pickup?.up_to?"#e0362c":"#fffbe8")}function Yi(e,t,o){let n=qn(t,"#b6ff5c");_(e,.55,()=>Q(e,O,t.sight?
34:18,n));for(let i=0;i<6;i++){let[r,s]=[((i>>1)-1)*3.2,i%2?1:-1];I(e,{x:r,y:0},{x:r*1.5+Math.sin(o/3+i*2.1)*2,y:s*7.4},X,1.1)}for(let i of[-1,1])I(e,{x:6,y:i},
{x:11,y:i*3.6},g(n,.5),.7);$(e,5.2,0,2.8,2.8,g(n,-.45)),$(e,-1,0,6.2,4.6,n);for(let i of[-4,-1.4,1.2])y(e,i,0,.6,7.4,g(n,-.4));J(e,-1,-.8,3.6,1.5,"#ffffffb0")}function Ji(e,t,o,n){
let[i,r]=[E(t.body),t.look?.shape??""];J(e,0,i*.7,i,i*.45,kn);let s=Ln[r];if(s){s(e);let c=r==="bomb"?{x:5,y:-9}:r==="grenade"?{x:0,y:-5}:O,l=t.lifetime?.quietly?
o:"#ffb338";n&&Q(e,c,7,l),w(e,c.x,c.y,1.5,n?"#ffffff":l);return}let a=qn(t,"#8a5a2b");e.scale(i/11,i/11),W(e,0,-1,20,22,a,6);for(let c of[-5,0,5])y(e,c,0,.6,19,
g(a,-.45));for(let c of[-4.5,6])y(e,0,c,19.6,2,"#3d414c");$(e,0,-10,8.4,3.4,g(a,.25)),t.explodes&&(e.translate(0,1),e.scale(.8,.8),io.poison?.(e,"#ff6a4d"))}var he=24,Kh=20,Rn=130,Yh="#6d6a7c",Jh={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},Tl=(e,t,o)=>Jh[e.textureAt(t,o)??""]??"#625c58",Pl=(e,t)=>`${Math.
round(e)} ${Math.round(t)}`,jo=class{walled=!0;torches;masonry;#t;#e;constructor(t){let o=t.filter(({traits:n})=>n.opaque);this.#e=new Set(o.map(({x:n,y:i})=>Pl(
n,i))),this.#t=t.filter(({traits:n})=>!n.body),this.masonry=t.filter(({traits:n})=>n.body).map(({x:n,y:i,heading:r,traits:s})=>{let a={...s.body,height:Math.min(
18,ce(s.body))};return{x:n,y:i,heading:s.opaque?0:r,traits:{...s,body:a}}}),this.torches=o.filter(n=>this.#o(n,0,1)&&Math.round((n.x+n.y*2)/48)%4===0).map(({x:n,
y:i,traits:r})=>({x:n,y:i+K(r.body).width/2-13}))}paintGround(t,o,n,i){let r=a=>Math.floor(a/he)-1,s=({x:a,y:c},l)=>Math.max(Math.abs(a-n.x-i/2),Math.abs(c-n.y-
i/2))<i/2+l;t.fillStyle="#2a2429",t.fillRect(n.x,n.y,i,i);for(let a=r(n.y);a*he<n.y+i+he;a++)for(let c=r(n.x);c*he<n.x+i+he;c++)Qh(t,o,(c+.5)*he,(a+.5)*he);for(let a of this.#t)
s(a,128)&&Ml(t,a);t.globalCompositeOperation="lighter";for(let{x:a,y:c}of this.torches.filter(l=>s(l,Rn+24))){let l=t.createRadialGradient(a,c+20,0,a,c+20,Rn);for(let[
d,f]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())l.addColorStop(d/3,f);t.fillStyle=l,t.fillRect(a-Rn,c,Rn*2,Rn+20)}t.globalCompositeOperation="\
source-over"}paintScenery(t,o){let{length:n,width:i}=K(o.traits.body),[r,s]=[ot(o.x,o.y),o.traits.look?.color||Yh];if(!o.traits.opaque){y(t,0,0,n-2,i-2,g(s,-.55),
3),v(t,"#14111a",1.2),ea(t,{x:0,y:-3},n-5,i-11,3,g(s,.08),r);return}let a=this.#o(o,0,1)?Kh:0;if(y(t,0,0,n+.5,i+.5,g(s,-.85)),ea(t,{x:0,y:-a/2},n,i-a,a?2:3,g(s,
-.7),r),a){ea(t,{x:0,y:(i-a)/2},n,a,3,g(s,-.08),r),y(t,0,i/2-2.5,n,5,"#0c0a1040");for(let l=0;l<3;l++)J(t,(r()-.5)*36,i/2-2,2+r()*5,2,"#55783a70")}let c=(l,d,f,h)=>{
y(t,l,d,f+1,h+1,"#14111a"),y(t,l,d,f,h,g(s,.12))};for(let l of[-1,1])this.#o(o,l,0)&&c(l*(n/2-2),-a/2,4,i-a);this.#o(o,0,-1)&&c(0,2-i/2,n,4),a&&c(0,i/2-a-1,n,4)}paintOverview(t,o){
let{cell:n,width:i,height:r}=o;for(let s=0;s<r;s+=n)for(let a=0;a<i;a+=n)y(t,a+n/2,s+n/2,n*1.5,n*1.5,g(Tl(o,a,s),.2));for(let{x:s,y:a,traits:c}of this.masonry){
let{length:l,width:d}=K(c.body);y(t,s,a,l+2,d+2,c.opaque?"#1b1822":"#4c4858")}for(let{x:s,y:a,traits:c}of this.#t)c.look?.color&&w(t,s,a,c.dispenser?9:20,c.look.
color)}#o({x:t,y:o,traits:n},i,r){let{length:s,width:a}=K(n.body);return!this.#e.has(Pl(t+i*s,o+r*a))}};function Sl(e,{x:t,y:o},n){let i=dt(n*7,t+o);I(e,{x:t,y:o+
7},{x:t,y:o},"#2a1a10",2.6),y(e,t,o+1,5.5,2.4,"#17141c",1),_(e,.3+i*.2,()=>Q(e,{x:t,y:o-3},17,"#ff9a38")),J(e,t+i-.5,o-4-i,3,4.6+i*1.6,"#ff7a22"),J(e,t,o-2.6,1.7,
2.8+i,"#ffe9a0")}function ea(e,t,o,n,i,r,s){let a=n/i;for(let c=0;c<i;c++){let l=c%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,
1];for(let[d,f]of l.slice(1).entries()){let h=l[d]??0,[u,p]=[t.x+(h+f-1)/2*o,t.y+(c+.5-i/2)*a];y(e,u,p,(f-h)*o-1,a-1,g(r,s()*.12-.08),1)}}}function Qh(e,t,o,n){
let i=ot(o,n),r=Math.max(0,dt(o/110,n/110)-.6)*1.3,s=g(Oe(Tl(t,o,n),"#46602f",r),i()*.13-.1-dt(o/70+9,n/70)*.1),a=Mt(n,o)<.14?[-.25,.25].flatMap(u=>[-.25,.25].map(
p=>[u,p])):[[0,0]],c=he/Math.sqrt(a.length)-1.1;for(let[u,p]of a){let[x,L]=[o+u*he,n+p*he];y(e,x,L,c,c,g(s,.07),2),y(e,x+.4,L+.5,c-.8,c-1,s,2)}let l=()=>({x:o+(i()-
.5)*19,y:n+(i()-.5)*19});for(let u=0;u<4;u++){let p=l();w(e,p.x,p.y,.4+i()*.9,u%2?"#00000020":"#ffffff10")}let[d,f,h]=[i(),l(),l()];if(d<.13)I(e,f,h,"#1c171c70",
.7),I(e,h,{x:o+11,y:h.y+3},"#1c171c50",.6);else if(d<.142){let u={x:f.x+7,y:f.y+(h.y-f.y)/3};I(e,f,u,"#b9b09a",1.5);for(let p of[f,u])for(let x of[-1,1])w(e,p.x,
p.y+x,1.2,"#b9b09a")}}var Xh=30,_o=class{constructor(t,o){this.map=t;this.view=o;this.#t=nt(Math.ceil(t.width/t.mark_size),Math.ceil(t.height/t.mark_size))}map;view;#t;#e="";draw(t){
let o=this.view.having("chart.explored").map(s=>[s.get("chart.first"),s.get("chart.explored")]);if(o.length===0)return;let n=this.#t,{width:i,height:r}=n.canvas;
if(o.join()!==this.#e){this.#e=o.join(),n.fillStyle="#070b12",n.fillRect(0,0,i,r);for(let[s,a]of o)for(let c=0;c<Xh;c++)a>>c&1&&n.clearRect((s+c)%i,Math.floor((s+
c)/i),1,1)}t.drawImage(n.canvas,0,0,i*this.map.mark_size,r*this.map.mark_size)}};var Qi="#b9a47c",oa="#3a3734",Xi="#c9c6bd",na="#ff7a22",Zi="#ffe3a0",$e=class{constructor(t,o){this.ground=t;this.camera=o}ground;camera;particles=new Ro;muzzleFlash(t,o,n){
this.emit(t,{form:"flame",color:Zi,seconds:.1,size:[n*6,n*8],angle:o}),this.emit(t,{form:"light",color:na,seconds:.14,size:[n*6,n*8],opacity:.7});for(let i=1.5;i<
n*1.2;i++){let r={angle:o+H(-.5,.5),speed:H(20,110),opacity:.4};this.emit(t,{form:"puff",color:Xi,seconds:H(.5,1),size:[n,n*3.5],...r})}}ricochet(t,o){o?(this.emit(
t,{form:"light",color:Zi,seconds:.12,size:[6,10]}),this.burst(t,6,190,{form:"spark",color:Zi,seconds:.3,size:[1.1,.5]})):(this.burst(t,3,35,{form:"puff",color:Qi,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(t,3,8))}explosion(t,o){let n=o;this.emit(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[n*.3,n*1.25],opacity:.6}),
this.burst(t,6,n*4.5,{form:"puff",color:Qi,seconds:.9,size:[n*.15,n*.4],opacity:.5}),this.burst(t,6,n*2.8,{form:"puff",color:oa,seconds:1.5,size:[n*.3,n*.55],opacity:.6}),
this.burst(t,5,n*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[n*.3,n*.5]}),this.burst(t,4,n*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[n*.25,n*.42]}),
this.emit(t,{form:"light",color:na,seconds:.3,size:[n*.8,n*1.1],opacity:.55}),this.emit(t,{form:"light",color:Zi,seconds:.15,size:[n*.4,n*.7]}),this.burst(t,12,
n*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(t,n*.55,24)}wreck(t,o){this.explosion(t,o*1.3),this.burst(t,14,o*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(t,4,50,{form:"puff",color:oa,seconds:3.5,size:[o*.25,o*.7],opacity:.45}),this.burst(t,4,40,{form:"light",color:na,
seconds:2.5,size:[o*.25,2],opacity:.8})}smoulder(t){this.burst(t,1,25,{form:"puff",color:oa,seconds:1.5,size:[3,11],opacity:.6})}exhaust(t){this.burst(t,1,10,{form:"\
puff",color:Xi,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(t,o){for(let n=0;n<3;n++){let i={angle:o+M/2+H(-.4,.4),speed:H(40,150),opacity:.5};this.emit(t,{
form:"puff",color:Xi,seconds:H(.5,.9),size:[3,10],...i})}}sear(t,o,n){this.emit(t,{form:"light",color:o,seconds:.35,size:[8+n*14,14+n*20]}),this.burst(t,4+n*8,240,
{form:"spark",color:o,seconds:.45,size:[1.3,.5]})}flourish(t,o){this.emit(t,{form:"wave",color:o,seconds:.5,size:[8,38]}),this.burst(t,8,110,{form:"light",color:o,
seconds:.6,size:[4,1]})}downwash(t,o){let n=H(0,M),i={form:"puff",color:Qi,seconds:.7,opacity:.25,angle:n,speed:70};this.emit(A(t,n,o),{...i,size:[4,10]})}shellSmoke(t,o){
this.emit(t,{form:"puff",color:Xi,seconds:.55,size:[o*.8,o*2],opacity:.28})}trackMarks(t){if(!this.camera.shows(t,300))return;let{length:o,width:n}=K(t.traits.body),
i=s=>{s.fillStyle="#2b211244";let[a,c]=t.traits.wheels?[4.5,n*.13]:[2.6,n*.23];for(let l of[-.39,.39])s.fillRect(-a/2,l*n-c/2,a,c)};if(this.ground.stain({x:t.x,
y:t.y,angle:t.heading,reach:n,seconds:14,paint:i}),Math.random()>.35)return;let r=A(t,t.heading,-o/2,n*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"puf\
f",color:Qi,seconds:.9,size:[4,11],opacity:.3})}scorch({x:t,y:o},n,i){let r=s=>{let a=ot(t,o),c={x:0,y:0};for(let l of[1.15,.85,.6]){let d=Array.from({length:26},
(f,h)=>A(c,(h+a())/26*M,n*l*(h%2?.55:.65+a()*.35)));Y(s,d,"#24190f30")}w(s,n*.05,n*.06,n*.3,"#a8906440"),w(s,0,0,n*.27,"#17100a70")};this.ground.stain({x:t,y:o,
angle:0,reach:n*1.2,seconds:i,paint:r})}burst(t,o,n,i){for(let r=0;r<o;r++){let s=i.seconds*H(.6,1);this.emit(t,{...i,seconds:s,angle:H(0,M),speed:n*H(.3,1)})}}emit(t,o){
this.camera.shows(t,120)&&this.particles.add({...o,x:t.x,y:t.y})}};var Zh=10,tu=256,tr=class{constructor(t,o){this.terrain=t;let n=Math.max(8,Math.ceil(Math.max(t.width,t.height)/tu)),i=Math.ceil(t.width/n);this.cell=n,this.columns=
i,this.rows=Math.ceil(t.height/n),this.seen=new Float32Array(i*this.rows),this.#t=this.seen.map((r,s)=>t.heightAt((s%i+.5)*n,(Math.floor(s/i)+.5)*n)),this.#e=this.#t.
slice(),this.#o=this.#t.slice();for(let r of o)this.#n(this.#e,r)}terrain;cell;columns;rows;seen;#t;#e;#o;survey(t,o){this.seen.fill(0),this.#o.set(this.#e);for(let n of o)
this.#n(this.#o,n);for(let n of t){let i=(n.traits.sight?.range??0)/this.cell,r=eo(n,this.terrain)+(n.traits.sight?.mast??0),s=Math.ceil(i*M*1.3);for(let a=0;a<
s;a++)this.#i(n.x/this.cell,n.y/this.cell,r,a/s*M,i)}}#n(t,o){if(!o.traits.opaque)return;let{cell:n,columns:i}=this,r=n*Math.SQRT2,s=E(o.traits.body)+n,a=eo(o,this.
terrain),c=l=>Math.max(0,Math.floor((l-s)/n));for(let l=c(o.y);l<this.rows&&l*n<o.y+s;l++)for(let d=c(o.x);d<i&&d*n<o.x+s;d++){let f=l*i+d,h={x:(d+.5)*n,y:(l+.5)*
n};Ce(o,h,r)&&(t[f]=Math.max(t[f]??0,a))}}#i(t,o,n,i,r){let{seen:s,columns:a,rows:c}=this,l=Math.cos(i),d=Math.sin(i),f=Number.NEGATIVE_INFINITY,h=1;for(let u=.5;u<
r+2;u++){let p=Math.floor(t+l*u),x=Math.floor(o+d*u);if(p<0||x<0||p>=a||x>=c)return;let L=x*a+p,B=this.#t[L]??0,j=this.#o[L]??0;j===B&&(h=Pt(-4,4,B+Zh-n-f*u)),s[L]=
Math.max(s[L]??0,u<r-3?h:h*Pt(r+2,r-3,u)),f=Math.max(f,(j-n)/u)}}};var eu=e=>Math.max(.1,e*.015),ou=178,Fe=class{#t;#e;#o;#n;#i;#r=Number.POSITIVE_INFINITY;constructor(t,o){this.#t=new tr(t,o);let{columns:n,rows:i,cell:r,seen:s}=this.#t;
this.#e=nt(n,i),this.#o=new ImageData(n,i),this.#n=s.slice(),this.#i=s.slice();for(let a=0;a<s.length;a++){let[c,l]=[a%n*r,Math.floor(a/n)*r],d=dt((c+l)/260,(l-
c)/170)*.65+dt(c/70,l/50)*.35;this.#o.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(t,o,n){let{seen:i,columns:r}=this.#t;this.#r+=n,this.#r>=eu(t.length)&&(this.#r=
0,this.#t.survey(t,o),Ol(i,this.#i,1,r),Ol(this.#i,i,r,i.length));let s=Tt(9,n),a=this.#n,c=this.#o.data;for(let l=0;l<i.length;l++){let d=a[l]??0,f=(i[l]??0)-d,
h=d+(Math.abs(f)<.004?f:f*s);a[l]=h,c[l*4+3]=(1-h)*ou}this.#e.putImageData(this.#o,0,0)}draw(t){let{columns:o,rows:n,cell:i}=this.#t;t.drawImage(this.#e.canvas,
0,0,o*i,n*i)}};function Ol(e,t,o,n){for(let i=0;i<e.length;i+=n)for(let r=i,s=i+n;r<s;r++){let a=e[r-o<i?r:r-o]??0,c=e[r+o>=s?r:r+o]??0;t[r]=(a+(e[r]??0)+c)/3}}var er="#ff6a4d",ia="#ffd75e",nu=6,iu=.4,No=class{constructor(t){this.view=t;t.on("markCreate",o=>this.#t.set(o.id,this.#t.get(o.id)??{...o,strength:0}))}view;#t=new Map;#e=new Map;#o=0;light(t,{
x:o,y:n}){this.#e.set(t,{x:o,y:n,until:this.#o+nu})}update(t){this.#o+=t;for(let[o,n]of this.#t){let i=this.view.marks.has(o);n.strength=T(n.strength+(i?t:-t)/iu),
!i&&n.strength===0&&this.#t.delete(o)}for(let[o,{until:n}]of this.#e)n<this.#o&&this.#e.delete(o)}draw(t,o=1){let n=this.#o*.8%1,i=(r,s,a,c)=>{t.globalAlpha=c*.3,
Q(t,r,s,a),t.globalAlpha=c*(1-n),G(t,r,s*(.2+n*.8),a,1.4*o),t.globalAlpha=c,w(t,r.x,r.y,2.6*o,a)};for(let r of this.#t.values())i(r,Math.max(r.size/2,10*o),er,r.
strength);for(let r of this.#e.values())i(r,22+14*o,ia,T(r.until-this.#o)),G(t,r,7*o,ia,1.4*o);t.globalAlpha=1}drawPointers(t,o,n){let{left:i,right:r,top:s,bottom:a}=o.
bounds,c=[...this.#e.values()].map(l=>({...l,team:ia}));for(let l of[...n,...c]){if(o.shows(l,10))continue;let d={x:T(l.x,i+12,r-12),y:T(l.y,s+12,a-12)};R(t,d,mt(
o,l),()=>{Y(t,wt(7,7,Si),l.team??er),v(t,"#0b1018c0",1)})}}};var or=320,Cl="#0b1018",Ho=class{#t;#e=nt(or);#o;constructor(t,o,n,i){this.#o=Math.max(n.width,n.height)/or,Object.assign(t,{width:n.width/this.#o,height:n.height/
this.#o}),this.#t=qt(t,{alpha:!1}),this.#t.scale(1/this.#o,1/this.#o),this.#e.scale(1/this.#o,1/this.#o),o.paintOverview(this.#e,n,i,this.#o*2)}draw({camera:t,fog:o,
chart:n,signals:i,pieces:r,own:s,outposts:a,crowds:c}){let[l,d]=[this.#t,this.#o];l.drawImage(this.#e.canvas,0,0,or*d,or*d),l.globalAlpha=.75,o.draw(l),l.globalAlpha=
1,n.draw(l);let{left:f,right:h,top:u,bottom:p}=t.bounds;y(l,t.x,t.y,h-f,p-u,"#ffffff10"),v(l,"#ffffff70",d*1.5);for(let{x,y:L,radius:B,color:j}of a)w(l,x,L,B,`${j}\
50`),v(l,j,d*1.5);for(let{x,y:L,size:B,friends:j,others:Gt}of c){let ke=Me=>B*Math.min(.3,.16*Math.sqrt(Me));j&&w(l,x-B/6,L,ke(j),vt),Gt&&w(l,x+B/6,L,ke(Gt),er)}
i.draw(l,d*1.3);for(let{x,y:L,team:B,entity:j,traits:Gt}of r){if(j===s?.entity)continue;if(!B){y(l,x,L,d*3,d*3,j.remembered?"#8794a3":"#ecd9a8");continue}let ke=j.
remembered?g(B,-.4):B,Me=Math.max(d*7,E(Gt.body)*2.2);Gt.orders||Gt.walker?w(l,x,L,d*4.5,ke):y(l,x,L,Me,Me,ke),v(l,s&&j.seat===s.entity.seat?"#ffffff":Cl,d*1.5)}
s&&R(l,s,s.heading,()=>{Y(l,wt(10*d,10*d,Si),"#ffffff"),v(l,Cl,d*1.5)})}};var Wo=class{constructor(t){this.battle=t;let{terrain:o,scene:n,team:i}=t,r=n.map.places?.find(s=>s.use==="spawn"&&s.team===i);this.at=r??{x:o.width/2,y:o.height/
2}}battle;at;#t;update(t,o){let{battle:n}=this,i=Nt(n)?[]:o.filter(({entity:s})=>s.kind.traits.controls&&(ut(n)||s.team===n.team)),r=t??i.find(({entity:s})=>s===
this.#t)??i[0];this.#t=r?.entity,this.at=r??this.at}};var El=[..."1234567890-="],ru=[...El.slice(0,10).map(e=>`Digit${e}`),"Minus","Equal"],su=90,Do=e=>e.kind.traits.arsenal?.weapons[e.get("arsenal.selected")]??"",
Vo=class{constructor(t,o,n=C){this.battle=t;this.iconOf=n;o.on("event",({name:i,values:{slot:r=0}})=>{i==="empty"&&this.#e[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=m("div","arsenal");#t=m("b","");#e=[];#o;#n=0;actionFor(t){if(this.element.hidden)return;let{controls:o}=this.
battle,n=ru.indexOf(t);if(this.#e[n])return()=>o.command("select",{weapon:n});if(!(t!=="WheelUp"&&t!=="WheelDown"))return()=>{performance.now()-this.#n<su||(this.#n=
performance.now(),o.command("cycle",{step:t==="WheelUp"?-1:1}))}}update(t){if(this.element.hidden=!t?.kind.traits.arsenal,!t?.kind.traits.arsenal)return;let{traits:o}=t.
kind;o!==this.#o&&this.#i(o),S(this.#t,C(Do(t)));for(let[n,{card:i,count:r,bar:s,item:a}]of this.#e.entries()){let[c,l]=[t.get(`inventory.${a}.count`),o.inventory?.
items[a]?.most];i.ariaPressed=String(n===t.get("arsenal.selected")),i.classList.toggle("spent",l!==void 0&&c===0),S(r,l?String(c):"\u221E"),et(s,l?T(c/l):1)}}#i(t){
let{catalog:o,controls:n}=this.battle;this.#o=t,this.#e=(t.arsenal?.weapons??[]).map((i,r)=>{let[s,a]=[m("b","ammo"),m("div","bar")],l=z("card",()=>n.command("s\
elect",{weapon:r}),m("kbd","",El[r]??""),this.iconOf(i),s,a);l.title=C(i),l.dataset.kind=i;let d=t.inventory?.items.findIndex(({kind:f})=>f===o[i]?.hand_weapon?.
ammunition);return{card:l,count:s,bar:a,item:d??-1}}),this.element.replaceChildren(this.#t,m("div","cards panel",...this.#e.map(({card:i})=>i)))}};var zn=e=>e.kind.traits.modifiable?.by.filter((t,o)=>e.get("modifiable.active")>>o&1)??[],Go=class{constructor(t,o,n=()=>m("i","")){this.battle=t;this.view=o;this.
iconOf=n}battle;view;iconOf;element=m("div","modifiers");#t=new Map;update(t){let o=t?zn(t):[];for(let[n,{chip:i}]of this.#t)i.hidden=!o.includes(n);for(let n of o){
let{left:i,bar:r}=this.#t.get(n)??this.#e(n),s=t?.get(`modifiable.${t.kind.traits.modifiable?.by.indexOf(n)}.until`)??0,a=Math.max(0,this.view.secondsUntil(s));
S(i,String(Math.ceil(a))),et(r,a/(this.battle.catalog[n]?.modifier?.lasts??1))}}#e(t){let[o,n]=[m("span",""),m("div","bar")],i=m("div","panel",this.iconOf(t),m(
"b","",C(t)),o,n);return this.element.append(ee(i,this.battle.catalog[t]?.look?.color||"#ffc857")),this.#t.set(t,{chip:i,left:o,bar:n}),{left:o,bar:n}}};var au=140,cu=60,Ie=({traits:e})=>!!e.controls,nr=class{constructor(t,o){this.battle=t;this.view=o;o.on("remove",n=>{let i=this.#t.get(n);i&&this.gone.push(i),this.#t.
delete(n)}),o.on("tick",()=>o.cut&&this.#t.clear())}battle;view;#t=new Map;gone=[];get all(){return[...this.#t.values()]}get own(){return this.all.find(({entity:t})=>t.
get("controls.driven"))}get steered(){return this.all.find(({entity:t,traits:o})=>o.leash&&t.seat===this.battle.seat)}move(t){this.gone=[];for(let o of this.view.
entities.values()){let n=o.kind.traits.shot?void 0:dn(this.view,o,this.battle.terrain);if(!n)continue;let i=this.#t.get(o)??this.#e(o,n),r=q(i,n);if(t>0&&r<cu){
let s=a=>Z(i.pace[a],(n[a]-i[a])/t/au,Tt(14,t));i.pace={x:s("x"),y:s("y")},i.walked+=r}i.recoil*=1-Tt(12,t),i.unhurt+=t,Object.assign(i,{x:n.x,y:n.y,heading:st(
o.get("body.heading"))})}}#e(t,o){let n=t.team<0?void 0:pt(this.battle,t.team),i={health:t.get("health.points"),shots:t.get("arsenal.shots"),held:Do(t)},r={heading:0,
walked:0,pace:O,recoil:0,unhurt:Number.POSITIVE_INFINITY},s={...o,...r,...i,entity:t,team:n,traits:t.kind.traits};return this.#t.set(t,s),s}};var Al=[P("noise",500,2200,.16,.16),P("triangle",1900,1700,.04,.08)],Ll=[P("sine",190,70,.12,.3)],ra={pistol:[P("noise",6500,500,.11,.28),P("square",520,110,.06,
.08)],rifle:[P("noise",4800,700,.07,.22),P("sawtooth",260,90,.05,.09)],shotgun:[P("noise",5200,140,.36,.5),P("sine",150,45,.2,.35),P("square",380,170,.04,.06,.42)],
rocket_launcher:[P("noise",500,3800,.5,.32),P("sine",120,50,.18,.3)],grenade:Al,remote_bomb:[...Al,P("sine",1560,1560,.06,.1,.2)],bomb:[...Ll,P("noise",9e3,6e3,
1.4,.07)],mine:[...Ll,P("square",1250,1250,.04,.05,.7)],phase_gun:[P("sine",280,2300,.24,.2),P("triangle",1700,210,.3,.13)],louse_launcher:[P("sine",140,620,.12,
.3),P("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[P("noise",3e3,9e3,.13,.2)],ricochet:[P("triangle",2700,1300,.06,.04)],leave:[P("sine",1400,160,.3,.16)],arrive:[
P("sine",200,1500,.26,.16),P("triangle",1500,2200,.2,.07,.16)],crate:[P("noise",1700,300,.08,.22),P("triangle",240,150,.08,.15)],boon:[523,784,1047].map((e,t)=>P(
"square",e,e,.12,.05,t*.06)),bane:[330,262,185].map((e,t)=>P("sawtooth",e,e*.9,.2,.09,t*.12)),wild:[0,.07,.14].map(e=>P("sawtooth",1700,3300,.07,.09,e)),skitter:[
P("square",3400,2300,.018,.035)],step:[P("noise",700,160,.05,.06)],draw:[P("square",700,320,.03,.05),P("square",1e3,520,.03,.04,.05)],hit:[P("triangle",1250,1050,
.06,.13)],empty:[P("square",1400,500,.03,.1)]},ir=class{constructor(t){this.sound=t}sound;play(t,o){this.#t(ra[t],o)}shot(t,o){this.#t(ra[t]??ra.pistol,o)}blast(t,o){
let n=T(t/130,.3),i=(r,s)=>P("noise",1500,50,.3+n,n*r,s);this.#t([i(.8,0),i(.25,.17),P("sine",85,26,.25+n*.5,n*.7)],o)}yelp(t){let o=H(520,760);this.#t([P("sawt\
ooth",o,o*.55,.12,.09)],t)}death(t){let o=H(800,1150);this.#t([P("sawtooth",o,130,.5,.13),P("noise",1100,120,.22,.35)],t)}#t(t,o){for(let n of t)this.sound.play(
n,o)}};var Bn="#6fae2e",ql="#c38bff",lu=44,rr=class{constructor(t,o,n,i){this.seat=t;this.cast=o;this.effects=n;this.ground=i;this.#t=new ir(t.sound),t.view.on("event",
r=>this.#o(r))}seat;cast;effects;ground;floaters=new qe;#t;#e=0;update(t){let{own:o,all:n}=this.cast,i=s=>Math.random()<t*s;for(let s of n){let{entity:a,traits:c}=s,
[l,d]=[a.get("health.points"),a.get("arsenal.shots")];d!==s.shots&&this.#i(s,s===o),l<s.health&&this.#r(s),s===o&&Do(a)!==s.held&&this.#t.play("draw"),Object.assign(
s,{health:l,shots:d,held:Do(a)});let f=c.louse?[c]:zn(a).map(h=>this.seat.battle.catalog[h]);for(let h of f.map(u=>u?.look?.color||"#ffffff").filter(()=>i(22))){
let u=A(s,H(0,M),H(0,c.louse?3:11));this.effects.emit(u,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-M/4,speed:c.louse?0:70})}c.louse&&i(9)&&this.#t.play(
"skitter",s)}if(!o)return;let r=Math.floor(o.walked/lu);r>this.#e&&this.#t.play("step",o),this.#e=r}#o({name:t,values:o}){let[{effects:n},{camera:i,sound:r,battle:s},
a]=[this,this.seat,this.#t],{x:c=0,y:l=0,radius:d=0,amount:f=0,arrived:h=0,kind:u=-1}=o,p={x:c,y:l};switch(t){case"impact":d>0?(n.explosion(p,d*.7),a.blast(d,p),
i.shake(d/16*(1-q(p,r.listener)/400))):(n.ricochet(p,!0),a.play("ricochet",p));break;case"destroyed":this.#s(p);break;case"teleported":n.emit(p,{form:"wave",color:ql,
seconds:.45,size:h?[4,40]:[40,2]}),n.emit(p,{form:"light",color:ql,seconds:.5,size:[34,10]}),n.burst(p,12,170,{form:"spark",color:"#f3e2ff",seconds:.5,size:[1.4,
.5]}),a.play(h?"arrive":"leave",p);break;case"went_wild":n.flourish(p,"#ff5c4d"),a.play("wild",p);break;case"collected":n.burst(p,9,150,{form:"chip",color:"#b98\
a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",p);break;case"picked_up":this.#n(s.kinds[u]);break;case"hurt":i.shake(1+f/20);break;case"hit":case"empty":a.play(
t);break}}#n(t){if(!t)return;let{pickup:o,explodes:n,releases:i,look:r}=t.traits,s=o?.modifiers?.some(l=>this.seat.battle.catalog[l]?.modifier?.each?.damage),a=!!(n||
i||s),c=C(t.name.replace(/_crate$/,""))+(a?"!":"");this.floaters.add(this.seat.sound.listener,c,a?"#ff8d7a":g(r?.color||"#ffc857",.45)),this.#t.play(a?"bane":"b\
oon")}#i(t,o){let{catalog:n}=this.seat.battle,i=n[t.held]??{},[r,s]=[i.look?.shape??"",n[i.hand_weapon?.ammunition??""]],[a,c]=[A(t,t.heading,21),Math.min(1,i.hand_weapon?.
cooldown??0)];this.#t.shot(r,t),t.recoil=r in Ln?-4:2+c*3,s?.shot?.damage?(this.effects.muzzleFlash(a,t.heading,1.5+c*1.5),o&&this.seat.camera.shake(c*2.5)):s?.
look?.color&&this.effects.emit(a,{form:"light",color:s.look.color,seconds:.2,size:[8,16]})}#r(t){t.unhurt=0,Ie(t)&&(this.effects.burst(t,5,130,{form:"chip",color:Bn,
seconds:.5,size:[1.7,1]}),this.#a(t,7),this.#t.yelp(t))}#s(t){let o=this.cast.gone.find(i=>Ie(i)&&q(i,t)<30),n=o?[Bn,Bn,o.team??Bn,"#f1e8cf"]:["#8a5a2b","#3d414\
c"];for(let i of n)this.effects.burst(t,6,260,{form:"chip",color:i,seconds:1.8,size:[2.8,2]});o&&(this.effects.burst(t,5,70,{form:"puff",color:Bn,seconds:.6,size:[
6,16],opacity:.6}),this.#a(t,22),this.#t.death(t))}#a({x:t,y:o},n){let i=r=>{let s=ot(t,o);for(let a=0;a<n;a++){let c=s(),l=A(O,s()*M,c*n);w(r,l.x,l.y,.6+(1-c)*
n*.3,"#4a7d1c90")}};this.ground.stain({x:t,y:o+6,angle:0,reach:n*1.4,seconds:30,paint:i})}};var sr=class{constructor(t,o){this.seat=t;this.cast=o}seat;cast;draw(t,o){let n=({y:r,traits:s})=>s.area_effect?-1:r,{own:i}=this.cast;t.lineJoin="round",i&&(J(
t,i.x,i.y+10,14,6.5,"#ffffff14"),v(t,"#ffffffa0",1));for(let r of this.#o().sort((s,a)=>n(s)-n(a)))R(t,r,r.traits.louse?r.heading:0,()=>{r.entity.remembered&&(t.
globalAlpha=.5),this.#t(t,r,o)})}drawLabels(t){for(let{entity:o,traits:n,x:i,y:r,health:s,team:a="#e6dfc8"}of this.#o().filter(Ie)){let c=(l,d)=>y(t,i-13*(1-l),
r-28,26*l,2.2,d,1);y(t,i,r-28,28,4,"#0b1018d0",2),c(Rt(o),a),c(T(s/(n.health?.points??s)-1),"#ffffff"),!(o.seat<0||o.get("controls.driven"))&&ht(t,gt(this.seat.
battle,o.seat),{x:i,y:r-33},g(a,.4),80)}}drawSights(t,o,n){let{view:i,battle:r}=this.seat,s=r.catalog[o.held]?.hand_weapon;if(!s)return;let a=i.secondsUntil(o.entity.
get("arsenal.ready_at"));if(G(t,n,8,a>0?"#ffc857":"#ffffffb0",1.4,T(1-a/s.cooldown)),!s.throw)return;let c=A(o,mt(o,n),Math.min(s.range,q(o,n))),l=r.catalog[s.ammunition]?.
explodes?.radius??10;at(t,[4,6],()=>G(t,c,l,"#ffffff48",1))}#t(t,o,n){let{entity:i,traits:r,team:s="#ff5c4d"}=o,{catalog:a}=this.seat.battle,c=this.#e(i);if(Ie(
o)){for(let d of zn(i))_(t,.5+Math.sin(n*9)*.15,()=>Q(t,O,27,a[d]?.look?.color||"#ffffff"));let l=a[o.held]?.look?.shape;Re(t,{...o,color:s,seat:Math.max(0,i.seat),
weapon:l,wincing:o.unhurt<.09})}else if(r.louse)Yi(t,r,o.walked),o.team&&c!==void 0&&R(t,O,-o.heading,()=>G(t,O,14,s,1.5,c));else if(r.pickup)Ki(t,r,a,n+i.id);else if(!r.
body)_(t,(c??1)*3,()=>Ui(t,r,n));else{if(c!==void 0&&r.explodes){let{radius:d}=r.explodes;_(t,(1-c)*.7,()=>at(t,[5,5],()=>G(t,O,d,"#ff6a4d",1.2)))}let l=c===void 0?
n*1.2:(1-c)**2*9;Ji(t,r,s,l%1<.35)}}#e(t){if(t.has("lifetime.ends_at"))return T(this.seat.view.secondsUntil(t.get("lifetime.ends_at"))/(t.kind.traits.lifetime?.
after??1))}#o(){return this.cast.all.filter(t=>this.seat.camera.shows(t,60))}};function Rl(e,t,o,n,i){let{shape:r,color:s}=o.kind.traits.look??{},a=s||"#ffe9a8",c=te(t,o),l=Math.atan2(o.get("projectile.vy"),o.get("projectile.vx")),d=(f,h,u)=>_(
e,h,()=>I(e,te(t,o,f),c,a,u));if(r==="rocket")i>0&&n.exhaust(te(t,o,.03)),R(e,c,l,()=>{Q(e,{x:-9,y:0},H(9,13),a),I(e,O,{x:-H(13,19),y:0},"#ffe9a0",2.4),it(e,"#e\
8552f",[-7,-4.4],[-2,0],[-7,4.4]),W(e,-1,0,10,4.2,"#e9e4d6"),it(e,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){d(.09,.3,4),Q(e,c,13,a);for(let f of[
0,.025,.05])_(e,1-f*15,()=>G(e,te(t,o,f),4+f*70,"#f3e2ff",1));w(e,c.x,c.y,2,"#ffffff")}else if(r==="dart")d(.06,.35,1),R(e,c,l,()=>it(e,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let f=r==="pellet"?1.1:1.7;d(.05,.25,f),d(.018,.9,f*1.2),w(e,c.x,c.y,f,"#ffffff")}}var du=.1,ar=class{constructor(t){this.seat=t;let{battle:o,view:n,camera:i}=t;this.cast=new nr(o,n),this.#t=qt(i.canvas,{alpha:!1}),this.#e=o.scenery.map(Oo),this.#o=
new jo(this.#e),this.#n=new me(this.#o,o.terrain,this.#o.masonry),this.#i=new Fe(o.terrain,this.#e),this.#r=new $e(this.#n,i),this.#s=new rr(t,this.cast,this.#r,
this.#n),this.#a=new sr(t,this.cast),this.#c=new Wo(o),this.#l=new No(n),this.#f=new _o(o.scene.map,n),this.#d=new Ho(b("minimap"),this.#o,o.terrain,this.#e)}seat;cast;#t;#e;#o;#n;#i;#r;#s;#a;#c;#l;#f;#d;#m=0;#h=0;update(t){
let{battle:o,camera:n,sound:i,input:r}=this.seat;this.#m+=t,this.cast.move(t);let{own:s,steered:a,all:c}=this.cast;this.#c.update(a??s,c),i.listener=this.#c.at,
n.lead(this.#c.at,r.pointer,s&&!a?.3:0,o.terrain,t),s&&!a&&!o.watched&&(s.heading=mt(s,r.pointer)),this.#r.particles.update(t),this.#s.update(t),this.#l.update(
t);let l=c.filter(({entity:d,traits:f})=>f.sight&&d.team===o.team);ut(o)||this.#i.update(l,[],t)}draw(t){let[{camera:o,input:n,view:i},{own:r,steered:s,all:a},c]=[
this.seat,this.cast,this.#t];this.#n.draw(c,o,t),sa(c,o,this.#o,this.#e,this.#m),this.#i.draw(c),this.#l.draw(c),this.#a.draw(c,this.#m),this.#r.particles.draw(
c);for(let f of i.having("projectile.x"))Rl(c,i,f,this.#r,t);this.#a.drawLabels(c),this.#s.floaters.draw(c,t);let l=a.filter(Ie);if(r&&this.#l.drawPointers(c,o,
l),r&&!s&&!this.seat.battle.watched&&this.#a.drawSights(c,r,n.pointer),this.#m<this.#h)return;this.#h=this.#m+du;let d={fog:this.#i,chart:this.#f,signals:this.#l};
this.#d.draw({camera:o,...d,pieces:l,own:s??r,outposts:[],crowds:i.crowds})}};function sa(e,t,o,n,i){for(let r of o.torches)t.shows(r,20)&&Sl(e,r,i);for(let r of n)
!r.traits.body&&t.shows(r,60)&&R(e,r,0,()=>Ui(e,r.traits,i))}var je=48,aa=`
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
  ########################`.trim().split(/\s+/),cr=e=>({body:{circles:[{radius:e}]}}),zl={"#":{body:{length:je,width:je,height:je},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function Bl(e){let t=qt(e.canvas,{alpha:!1}),o=aa.flatMap((a,c)=>[...a].map(
(l,d)=>({sign:l,x:(d+.5)*je,y:(c+.5)*je}))),n=o.flatMap(({sign:a,x:c,y:l})=>zl[a]?[{x:c,y:l,heading:0,traits:zl[a]}]:[]),i=new pe((aa[0]?.length??0)*je,aa.length*
je,16,new Uint8Array,["dirt"]),r=new jo(n);e.fit(),e.x=i.width/2+je,e.y=i.height/2,new me(r,i,r.masonry).draw(t,e,0),sa(t,e,r,n,1);let s={1:()=>Re(t,{traits:cr(
10),color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>Re(t,{traits:cr(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>Re(t,{traits:cr(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>Yi(t,{sight:{range:0}},0),k:()=>Ji(t,{...cr(11),explodes:{radius:0,damage:0}},"",!1),c:()=>Ki(
t,{look:{color:"#3fc7b4"}},{},0)};for(let a of o)R(t,a,0,()=>s[a.sign]?.())}var lr=class{constructor(t,o){this.battle=t;this.view=o;this.element.hidden=!0}battle;view;element=m("div","breeds panel");#t="";#e;get offersChoice(){return this.#i.
length>1}cycle(){let t=this.#i,o=t[(t.indexOf(this.#r??"")+1)%t.length];o&&this.#s(o)}update(t){this.#e=t?.kind.name??this.#e;let[o,n]=[this.#i,this.#r],i=[n,...o].
join();if(i===this.#t)return;this.#t=i;let r=o.map(s=>{let a=z("card",()=>this.#s(s),Vi(s,this.battle.catalog),C(s));return a.dataset.kind=s,a.ariaPressed=String(
s===n),a});this.element.replaceChildren(m("span","caption","Next life \xB7 B"),m("div","cards",...r)),this.element.hidden=!this.offersChoice}get#o(){return this.
view.having("spawner.chosen")[0]}get#n(){return this.#o?.kind.traits.spawner?.units??[]}get#i(){let t=this.#o?.get("spawner.locked")??0;return this.#n.filter((o,n)=>!(t>>
n&1))}get#r(){let t=this.#n[(this.#o?.get("spawner.chosen")??0)-1];return t&&this.#i.includes(t)?t:this.#e}#s(t){this.battle.controls.command("choose",{vehicle:this.#n.
indexOf(t)})}};var $l=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],fu=["B","the breed of your next life"],dr=class{constructor(t,o){this.seat=t;this.cast=o;let{battle:n,view:i,panels:r}=t,s=c=>n.catalog[c]?.look??{};this.
arsenal=new Vo(n,i,c=>Pn(14,l=>Wi(l,s(c).shape),.7)),this.#t=new Go(n,i,c=>{let{shape:l="",color:d}=s(c);return Pn(6.5,f=>(io[l]??io.gadget)?.(f,d||"#ffc857"))}),
this.breeds=new lr(n,i);let a=m("div","corner",this.#t.element,this.#i,this.breeds.element);Nt(n)&&r.append(this.help.element,a,this.arsenal.element,this.#r)}seat;cast;help=new Le(
()=>this.breeds.offersChoice?[...$l,fu]:$l);breeds;arsenal;#t;#e=m("span","caption");#o=m("b","");#n=m("div","bar");#i=m("div","vitals panel",this.#e,this.#o,this.#n);#r=m(
"p","hint panel");update(){let{own:t,steered:o,all:n}=this.cast;this.breeds.update(t?.entity),this.help.update(),this.arsenal.update(t?.entity),this.#t.update(t?.
entity);let i=n.some(({entity:a,traits:c})=>c.remote&&a.seat===this.seat.battle.seat),r=o?"Steer the louse with the mouse, or W A S D":t&&i?"Right click to set \
off your remote bombs":"";if(S(this.#r,r),this.#r.hidden=!r,this.#i.hidden=!t,!t)return;let s=Rt(t.entity);S(this.#e,C(t.entity.kind.name)),S(this.#o,String(t.health)),
et(this.#n,s),this.#n.dataset.state=t.health>(t.traits.health?.points??0)?"boosted":s<.35?"low":"sound"}};var mu={...Ni,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},hu={KeyQ:-1,KeyE:1},uu=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function ca(e,t){let{health:o,walker:n,body:i}=t[e]??
{};return{Health:o?.points??0,Speed:n?.speed??0,Weight:i?.mass??0}}var Fl={drawBackdrop:Bl,measuresOf:ca,killed:"fragged",zoom:1.3,blurbs:{brawl:"Every goblin f\
or itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:Vi,factsOf:(e,t,o)=>To(ca(e,o),t.map(n=>ca(
n,o))),open(e){let{scene:t,controls:o}=e.battle;jc(t.game,uu);let n=new ar(e),i=new dr(e,n.cast);return{bindings:{held:mu,actionFor:s=>{let a=hu[s];return a?()=>o.
command("cycle",{step:a}):s==="KeyB"?()=>i.breeds.cycle():s==="KeyH"?()=>i.help.toggle():i.arsenal.actionFor(s)}},frame(s){n.update(s),n.draw(s),i.update()}}}};var ro=e=>e.look?.color||"#ffc060",Uo=({shot:e,projectile:t,missile:o})=>!!(e&&!t&&!o);function Vt(e,t){let o=Co(e.body);return(e.weapons?.slots??[]).flatMap((n,i)=>{
let{weapon:r,look:s}=t[n.weapon]??{},a=r&&t[r.ammunition];if(!r||!a)return[];let c={x:n.x*o,y:n.y*o,facing:st(n.facing),arc:st(n.arc)},l={name:n.weapon,shape:s?.
shape??"cannon",color:ro(a)};return[{index:i,trigger:n.trigger,weapon:r,ammunition:a,...c,...l}]})}var ue=(e,{x:t,y:o})=>A(e,e.heading,t,o),so=({weapon:e,shape:t})=>T(
1.6+e.cooldown*2+(e.high_arc?2:0),1.6,5.5)*(t==="shotgun"?1.15:1);function fr(e,t,{index:o,weapon:n}){let i=c=>t.get(`weapons.${o}.${c}`),r=e.secondsUntil(i("re\
ady_at")),s=i("charging")?"charging":i("reloading")?"reloading":r>0?"cooling":"ready",a={charging:n.charge,reloading:n.reload,cooling:n.cooldown,ready:0}[s];return{
ammo:i("ammo"),state:s,progress:a?T(1-r/a):1}}var N="#0d1218",mr=M*.64;function $n(e,{traits:t,heading:o},n){for(let i of oo(t.body))R(e,i,-o,()=>n(i.radius))}function pu({weapon:{barrels:e,spacing:t}}){return Array.from({length:e},(o,n)=>(n-(e-1)/2)*t)}function Il(e,t){let[o,n]=[t.weapon.barrel,so(t)];for(let i of pu(
t)){if(t.shape==="launcher"){for(let r of[-1,1])w(e,o-2,i+r*n*.45,n*.45,"#e8523a");y(e,o*.2-1,i,o*1.6-2,n*2,"#56616a",1.2),v(e,N,.7),y(e,o*.6,i,1.4,n*2,"#e9d27a");
continue}if(y(e,o/2,i,o,n,"#465059"),v(e,N,.7),t.shape==="laser"){y(e,o/2,i,o,n*.35,t.color);for(let r of[.55,.72,.89])y(e,o*r,i,1.6,n+2.4,"#cfd8de",.6);continue}
y(e,o/2,i,o,n*.3,"#8e9aa3"),t.shape!=="machine_gun"&&(y(e,o-2,i,4,n+1.3,"#2d343b",.8),v(e,N,.6))}}var gu=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],yu=[[.95,.7],
[.7,1],[-1.25,1]],bu=[[1.25,.25],[-.3,.9],[-1,.5]],wu=new Map([["cannon",gu],["howitzer",yu],["laser",bu]]);function jl(e,t,o,n){let i=Math.hypot(t.x,t.y)>E(o.body)*
.45,r=K(o.body).width*(i?.12:.31),s=wu.get(t.shape);t.shape==="launcher"?(y(e,0,0,r*1.3,t.weapon.spacing*(t.weapon.barrels-1)+3,n,1.5),v(e,N,.7)):i||!s?(w(e,0,0,
r*.95,g(n,-.22)),v(e,N,.8),w(e,0,0,r*.66,g(n,.14)),y(e,r*.3,0,r*.25,r*.7,g(n,-.55),.4)):(y(e,r*1.1,0,r*.6,so(t)+3,g(n,-.45),1),v(e,N,.7),Y(e,wt(r,r,s),g(n,-.22)),
v(e,N,.8),Y(e,wt(r*.76,r*.72,s),g(n,.14)),w(e,-r*.28,-r*.1,r*.34,t.shape==="laser"?t.color:g(n,-.12)),v(e,g(n,-.6),.6))}var la="#16303f",_l="#fff3c0",Fn=3.6,In=e=>Oe(e,"#4c5a58",.3);function Nl(e,{traits:t,rolled:o},n){let{length:i,width:r}=K(t.body),s=In(n);for(let l of[-1,1]){let d=l*
r*.38;y(e,0,d,i,r*.24,"#20252b",2),v(e,N,.8);for(let f=o-i/2+.8;f<i/2-.8;f+=Fn)y(e,f,d,1.2,r*.21,"#5c636a");y(e,-i*.02,l*r*.33,i*.66,r*.16,g(s,-.35),1)}Y(e,wt(i,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),g(s,-.12)),v(e,N,.8),Y(e,wt(i,r,[[.46,.19],[.3,.27]]),g(s,.2)),y(e,-i*.35,0,i*.17,r*.44,g(s,-.62),1);for(let l of[
-.4,-.35,-.3])y(e,i*l,0,.7,r*.38,g(s,-.15));for(let l of[-1,1])w(e,i*.42,l*r*.17,1.1,_l)}function Hl(e,t,o,n,i,r){y(e,t,o,n,i,"#1a1e23",1.5),v(e,N,.7);for(let s=r-
n/2+.6;s<n/2-.4;s+=Fn)y(e,t+s,o,.9,i*.8,"#50575e")}function Wl(e,{traits:t,rolled:o},n){let{length:i,width:r}=K(t.body);for(let a of[-.32,.32]){y(e,a*i,0,1.8,r*
.9,"#2d343b");for(let c of[-1,1])Hl(e,a*i,c*r*.44,i*.3,r*.27,o)}Y(e,wt(i,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),In(n)),v(e,N,.8),y(e,i*.36,0,i*.28,r*.12,
g(n,.6)),y(e,i*.15,0,i*.11,r*.44,la,1),y(e,-i*.47,0,i*.1,r*.72,g(n,-.3),.8),v(e,N,.7)}function Vl(e,{traits:t,rolled:o},n){let{length:i,width:r}=K(t.body),s=In(
n);for(let a of[-.35,-.11,.3])for(let c of[-1,1])Hl(e,a*i,c*r*.44,i*.2,r*.22,o);y(e,-i*.16,0,i*.68,r*.8,g(s,-.4),1.5),v(e,N,.8),y(e,i*.34,0,i*.32,r*.84,s,3),v(e,
N,.8),y(e,i*.28,0,i*.15,r*.66,g(s,.25),1),y(e,i*.4,0,i*.08,r*.68,la,1);for(let a of[-1,1])w(e,i*.48,a*r*.28,1.1,_l)}function Dl(e,{traits:t,rolled:o},n){let{length:i,
width:r}=K(t.body);y(e,0,0,i*1.04,r,"#262c34",r*.4),v(e,N,.9),y(e,0,0,i*.92,r*.84,"#39424c",r*.34),v(e,"#7df0ff90",.8),Y(e,wt(i,r,[[.47,.08],[.24,.32],[-.36,.34]]),
In(n)),v(e,N,.7);for(let a of[-1,1]){let[c,l,d]=[-i*.34,a*r*.25,r*.19];w(e,c,l,d,N),v(e,g(n,.3),1.1);let[f,h]=[Math.cos(o)*d*.8,Math.sin(o)*d*.8];I(e,{x:c-f,y:l-
h},{x:c+f,y:l+h},"#aab4bc",1.4)}}function Gl(e,{traits:t},o){let{length:n,width:i}=K(t.body),r=In(o);y(e,-n*.62,0,n*.1,i*.6,g(r,-.2),1),v(e,N,.7),Y(e,wt(n,i,[[.52,
.08],[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),v(e,N,.8),y(e,n*.3,0,n*.26,i*.3,la,3),y(e,n*.32,-i*.05,n*.14,i*.06,"#9fd8f0",1);for(let a of[-1,1])
y(e,-n*.05,a*i*.2,n*.26,3,g(r,-.45),1.5);y(e,-n*.72,i*.1,n*.24,.9,"#c9d1d6")}function Ul(e,t){w(e,0,0,t,"#dfe8ee1c");for(let o=0;o<M;o+=M/4)e.beginPath(),e.lineTo(0,0),e.arc(0,0,t,o-.5,o),e.fillStyle="#10161c2c",e.fill(),I(e,O,A(O,o,t),"\
#161c22c0",1.4);w(e,0,0,2,N)}function Kl(e,{traits:t,team:o},n){let i=t.look?.color?n:o??n;if(!t.body)return;if(Wt(t.body)){let{length:c,width:l}=K(t.body);y(e,0,0,c,l,o??g(i,-.3),2),v(e,g(
i,-.75),1),y(e,0,0,c*.8,l*.75,i,1.5),w(e,c*.28,0,Math.min(c,l)*.1,g(i,.7));return}let r=oo(t.body).sort((c,l)=>c.x-l.x),s=(c,l,d)=>{for(let{x:f,y:h,radius:u}of r)
w(e,f,h,Math.max(0,u*l+d),c)};s(N,1,1),s(o??g(i,-.22),1,0),s(i,1,o?-2.6:-1.4),s(g(i,.14),.55,0);let a=r.at(-1);if(!(!a||!(t.controls||r.length>1))){a.radius<Math.
max(...r.map(({radius:c})=>c))*.7&&w(e,a.x,a.y,a.radius,g(i,-.62));for(let c of[-1,1]){let[l,d,f]=[a.x+a.radius*.42,a.y+c*a.radius*.42,Math.max(1.8,a.radius*.24)];
w(e,l,d,f,"#ffffff"),v(e,N,.6),w(e,l+f*.3,d,f*.55,N)}}}function Yl(e,{traits:t,team:o},n){let i=E(t.body)*2,{length:r,width:s}=Wt(t.body)?K(t.body):{length:i,width:i},
a=Math.min(r/n.naturalWidth,s/n.naturalHeight),[c,l]=[n.naturalWidth*a,n.naturalHeight*a];o&&(y(e,0,0,c+4,l+4,`${o}70`,Wt(t.body)?3:i),v(e,o,1.4)),e.drawImage(n,
-c/2,-l/2,c,l)}function Jl(e,t,o){let{random:n}=t;$n(e,t,i=>{let r=7+Math.floor(n()*3),s=n()*M,a=Array.from({length:r},(d,f)=>{let h=s+(f+n()*.5)/r*M,u=A({x:-i*.08,y:-i*.1},h,
i*(.42+n()*.25));return{angle:h,top:u,foot:A(O,h,i*(1+n()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];Y(e,c,g(o,-.3)),v(e,g(o,-.7),1.2);for(let[d,
f]of a.entries()){let h=a[(d+1)%r]??f,u=Math.cos(f.angle+M/r/2-mr)*.36-.14;Y(e,[f.foot,h.foot,h.top,f.top],g(o,u))}Y(e,l,g(o,.05+n()*.1));for(let d=0;d<i/2;d++){
let{x:f,y:h}=A(O,n()*M,n()*i*.8);w(e,f,h,.4+n()*1.3,d%3?"#10182018":"#6f8f4550")}})}function Ql(e,t,o){let{random:n}=t,i=Oe(o,"#9aa83a",n()*.3);$n(e,t,r=>{let s=r+
4;w(e,0,0,s*.85,g(i,-.55));for(let a=0;a<4;a++){let c=A(O,mr,s*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:f,y:h}=A(c,(d+n())/l*M,s*(.72-a*.16)),u=s*(.3-a*.04+n()*
.08);w(e,f+.5,h+.7,u,"#06140c40"),w(e,f,h,u,g(i,a*.17-.34+n()*.08))}}})}function Xl(e,{traits:t},o){let{length:n,width:i}=K(t.body),[r,s]=[n/2-2.4,i/2-2.4];y(e,
0,0,n,i,g(o,.12),1),v(e,g(o,-.75),.9),y(e,0,0,r*2,s*2,g(o,-.25)),v(e,g(o,-.55),.6);for(let a of[-.5,0,.5])y(e,0,s*a,r*2,.5,g(o,-.55));for(let a of[-1,1]){I(e,{x:-r,
y:s*a},{x:r,y:-s*a},g(o,-.5),3.2),I(e,{x:-r,y:s*a},{x:r,y:-s*a},g(o,.12),2.2);for(let c of[-1,1])y(e,(r+.8)*c,(s+.8)*a,3,3,"#454b52",.5)}}function Zl(e,t,o){$n(
e,t,n=>{w(e,0,0,n,g(o,.2)),v(e,g(o,-.75),.9),w(e,0,0,n*.8,g(o,-.1)),v(e,g(o,-.5),.8);let i=[0,1,2].map(r=>A(O,r/3*M,n*.5));Y(e,i,"#f7cf4a"),w(e,0,0,n*.12,"#2025\
2b"),w(e,-n*.55,0,n*.13,"#d9dde0")})}function td(e,t,o){let{traits:n,random:i}=t;if(!Wt(n.body)){$n(e,t,c=>{w(e,0,0,c,g(o,-.35)),v(e,g(o,-.7),.9),w(e,-c*.08,-c*
.1,c*.76,g(o,i()*.2-.05))});return}let{length:r,width:s}=K(n.body);y(e,0,0,r,s,g(o,-.5),1.5),v(e,g(o,-.75),.9);let a=Math.max(1,Math.round(s/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(r/12))+c%2,[d,f]=[(r-1)/l,(s-1)/a];for(let h=0;h<l;h++){let[u,p]=[(h+.5-l/2)*d,(c+.5-a/2)*f];y(e,u,p,d-.8,f-.8,g(o,i()*.28-.14),1)}}}
function ed(e,{traits:t,heading:o,random:n},i){let{length:r,width:s}=K(t.body),a=Oe(i,"#6d6f78",n()*.55);y(e,0,0,r+2,s+2,g(a,-.7),1.5);for(let c of[-1,1]){let l=g(
a,Math.cos(o+c*M/4-mr)*.22-.1),[d,f]=[Math.ceil(s/11),Math.ceil(r/7)];y(e,0,c*s/4,r,s/2,g(l,-.35));for(let h=0;h<d*f;h++){let u=((h%f+.5)/f-.5)*r,p=(Math.floor(
h/f)+.5)/d/2*s*c;y(e,u,p,r/f-.5,s/d/2-.8,g(l,n()*.12-.06),.8)}}y(e,0,0,r,3,g(a,.2),1),v(e,g(a,-.6),.6),y(e,r*.27,-s*.2,10,10,"#9c958a",1),v(e,g(a,-.7),.8),y(e,r*
.27,-s*.2,5.5,5.5,"#1c1a19")}var hr=(e,t)=>Array.from({length:e},(o,n)=>A(O,(n+.5)/e*M,t));function od(e,{traits:t,team:o},n){let{length:i,width:r}=K(t.body),s=Math.min(i,r);y(e,0,0,i,r,g(n,
-.38),s*.16),v(e,g(n,-.78),1);for(let a of[-1,1])y(e,a*i*.44,0,i*.05,r*.4,"#12161b",1),y(e,0,a*r*.44,i*.4,r*.05,"#12161b",1);y(e,0,0,i*.76,r*.76,n,s*.1),v(e,g(n,
.25),.8);for(let a of[-1,1])y(e,-i*.28,a*r*.22,i*.1,r*.22,o??n,1);w(e,0,0,s*.22,g(o??n,-.15)),v(e,g(n,-.6),1),y(e,0,0,s*.2,s*.05,g(n,-.6),1)}function nd(e,{traits:t,
team:o},n){let i=E(t.body);Y(e,hr(8,i*1.06),g(n,-.35)),v(e,N,.9),Y(e,hr(8,i*.88),n);for(let{x:r,y:s}of hr(4,i*.8))w(e,r,s,i*.13,o??N);w(e,0,0,i*.62,g(n,-.6))}function id(e,{
traits:t,team:o},n){let i=E(t.body);w(e,0,0,i,g(n,-.3)),v(e,N,.9);for(let r of hr(3,i*1.1))I(e,O,r,"#2d343b",2.4),w(e,r.x,r.y,2,o??n);w(e,0,0,i*.45,o??n)}function rd(e,t){
e.beginPath(),e.ellipse(3,0,6,t,0,M/4,-M/4),e.closePath(),e.fillStyle="#e4e8ea",e.fill(),v(e,N,.8),I(e,O,{x:8,y:0},N,1.2)}function sd(e,{traits:t,team:o},n){let{
length:i,width:r}=K(t.body),s=Math.max(1,Math.round(r/16));for(let a=0;a<s;a++){let c=((a+.5)/s-.5)*r;y(e,0,c,i,r/s,g(n,-.3),1.5),v(e,N,.8),y(e,0,c,i*.5,r/s-2,g(
n,.2),1),y(e,0,c,i*.5,r/s/3,o??n)}}var vu=(e,t,o)=>(t.team?sd:td)(e,t,o),jn=e=>({paint:(t,o,n)=>e(t,o,o.team??n),color:"#7d8a62"}),xu=new Map([["tank",jn(Nl)],["buggy",jn(Wl)],["truck",jn(Vl)],["\
hovercraft",jn(Dl)],["helicopter",jn(Gl)],["rock",{paint:Jl,color:"#94938c"}],["tree",{paint:Ql,color:"#3f7d3a"}],["house",{paint:ed,color:"#b5593c"}],["crate",
{paint:Xl,color:"#bd8a4a"}],["barrel",{paint:Zl,color:"#c8452f"}],["wall",{paint:vu,color:"#aaa291"}],["bunker",{paint:od,color:"#9a9d98"}],["turret",{paint:nd,
color:"#9a9d98"}],["mast",{paint:id,color:"#9a9d98"}]]),ad=e=>xu.get(e.look?.shape??"")??{paint:Kl,color:"#b5b09f"},_n=e=>e.look?.color||ad(e).color;function Nn(e,t){
e.lineJoin="round";let o=Gi(t.traits);o?Yl(e,t,o):ad(t.traits).paint(e,t,_n(t.traits))}var cd=3,_e=class{#t=new Map;#e;#o;constructor(t,o){this.#o=Math.max(0,...Object.values(o).map(({weapon:n})=>n?.barrel??0)),this.#e=t*1.5}draw(t,o,n){this.#n(t,
o,n,n.tint??""),n.flash&&_(t,n.flash,()=>this.#n(t,o,n,"#ffffff"));let[i,r,s]=[o.traits.look?.shape,n.age??.1,E(o.traits.body)];i==="helicopter"&&R(t,o,r*23,()=>Ul(
t,s*1.3)),i==="mast"&&R(t,o,r*2,()=>rd(t,s*1.3))}drawShadow(t,o){this.#i(t,o.traits,"shadow","",o,o.heading,n=>{Nn(n,{traits:o.traits,heading:0,rolled:0,random:ot(
1,1)}),da(n,Be,"source-in")})}#n(t,o,{team:n,guns:i,driven:r=0},s){let{traits:a}=o,c=(h,u,p,x)=>this.#i(t,a,`${h} ${n}`,s,u,p,x),l=r/Fn,d=Math.floor((l-Math.floor(
l))*cd),f=()=>c(`body ${d}`,o,o.heading,h=>{Nn(h,{traits:a,team:n,heading:0,rolled:d/cd*Fn,random:ot(1,1)})});a.flight||f();for(let{mount:h,bearing:u,recoil:p=0}of[
...i].reverse()){let x=ue(o,h),L=j=>Il(j,h),B=j=>jl(j,h,a,n??_n(a));!s&&!a.flight&&c(`shade ${h.index}`,{x:x.x+1.6,y:x.y+2},u,j=>{L(j),B(j),da(j,Be,"source-in")}),
c(`barrels ${h.index}`,A(x,u,-p),u,L),c(`housing ${h.index}`,x,u,B)}a.flight&&f()}#i(t,o,n,i,r,s,a){let{image:c,x:l,y:d}=this.#r(o,`${n} ${i} ${!!Gi(o)}`,i,a);R(
t,r,s,()=>{t.scale(1/this.#e,1/this.#e),t.drawImage(c,l,d)})}#r(t,o,n,i){let r=this.#t.get(t)??new Map,s=r.get(o);if(s)return s;let a=Math.ceil(Math.max(E(t.body)*
1.4+5,this.#o+4)*this.#e),c=nt(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),i(c),n&&da(c,n,"source-atop");let l=ku(c);return this.#t.
set(t,r.set(o,l)),l}};function da(e,t,o){e.resetTransform(),e.globalCompositeOperation=o,e.fillStyle=t,e.fillRect(0,0,e.canvas.width,e.canvas.height)}function ku(e){
let t=e.canvas.width,{data:o}=e.getImageData(0,0,t,t),[n,i,r,s]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)o[c*4+3]&&(n=Math.min(n,c%t),r=Math.max(r,c%t),i=Math.min(
i,Math.floor(c/t)),s=Math.max(s,Math.floor(c/t)));let a=nt(r-n+3,s-i+3);return a.drawImage(e.canvas,1-n,1-i),{image:a.canvas,x:n-1-t/2,y:i-1-t/2}}var Ne=160,ld=-.6;function Ko(e,t){let o=t[e]??{},n=Ne/2/Math.max(o.orders?27:20,E(o.body)*1.05),i=nt(Ne);i.setTransform(n,0,0,n,Ne/2,Ne/2);let r=Vt(o,t).map(a=>({
mount:a,bearing:ld+a.facing})),s=()=>{i.clearRect(-Ne,-Ne,Ne*2,Ne*2),new _e(n,t).draw(i,{...O,heading:ld,traits:o},{team:vt,guns:r})};return s(),vl(o,s),i.canvas}function fd(e,t,o,n){let[i,r]=[e*.8+t*.6,t*.8-e*.6],s=dt(i/7,r/7)*.45+dt(e/19,t/19)*.55;return{x:e,y:t,height:o,slope:n,fine:s,broad:dt(i/70,r/70)*.7+s*.3}}function He(e,t,o){
return o===0?e:[Z(e[0],t[0],o),Z(e[1],t[1],o),Z(e[2],t[2],o)]}var Mu=[84,132,68],Pu=[132,158,80],Tu=[184,172,108],Su=[206,194,164],Ou=[62,108,62],Cu=[150,126,88],
Eu=[156,138,104],md={color({x:e,y:t,height:o,slope:n,fine:i,broad:r}){let s=o+(i-.5)*22,a=He(Mu,Pu,Pt(5,65,s));return a=He(a,Tu,Pt(60,120,s)),a=He(a,Su,Pt(115,175,
s)),a=He(a,Ou,Pt(.5,.85,r)*.4),a=He(a,Cu,Pt(.68,.8,dt((e+t)/155+40,(t-e)/155)*.72+i*.28)*.5),He(a,Eu,Pt(.75,1.15,n+(i-.5)*1.1)*.55)},grass:1,pebbles:.06};function Yo(e,t,o,n){
return{color:({broad:i})=>He(e,t,Pt(.25,.8,i)),grass:o,pebbles:n}}var Au=new Map([["grass",md],["dirt",Yo([170,148,100],[140,128,82],.3,.16)],["rock",Yo([164,158,
144],[130,128,120],.03,.4)],["sand",Yo([218,194,138],[196,168,114],.04,.04)],["mud",Yo([118,96,66],[86,74,56],.12,.03)],["road",Yo([128,124,118],[112,110,106],0,
.12)],["snow",Yo([222,228,234],[198,208,222],0,.01)]]),ur=e=>Au.get(e??"")??md;function hd(e,t){let{cell:o}=e,[n,i]=[Math.floor(t.x/o),Math.floor(t.y/o)],[r,s]=[
t.x/o-n,t.y/o-i],a=e.textureAt(t.x,t.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let u=-1;u<=1;u++){let p=e.textureAt(t.x+u*o,t.y+h*o);p!==a&&(c=p,l+=dd(r,u)*dd(s,
h))}let d=ur(a).color(t);if(c===a)return d;let f=(t.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return He(d,ur(c).color(t),Pt(.15,.85,l+f))}function dd(e,t){return t<
0?(1-e)**2/2:t>0?e**2/2:.5+e*(1-e)}var ud=16;function Lu(e,t,o,n,i){let r=new Float32Array(i*i),s=[-.3,.3].map(a=>a*e.cell);for(let a=0;a<r.length;a++){let c=0;for(let l of s)for(let d of s)c+=e.
heightAt(t+a%i*n+l,o+Math.floor(a/i)*n+d);r[a]=c/4}return{x:t,y:o,step:n,count:i,at:(a,c)=>r[c*i+a]??0}}function qu(e,t,o,n,i,r){let s=fd(t,o,n,Math.hypot(i,r)),
a=hd(e,s),c=Math.tanh((i*.63+r*.77)*1.7)+(s.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function pd(e,t,o,n,i){let r=Math.ceil(n/i)+5,s=Lu(t,o.x-2*i,o.y-2*i,i,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let f=(s.at(d+1,l)-s.
at(d-1,l))/(2*i),h=(s.at(d,l+1)-s.at(d,l-1))/(2*i),u=qu(t,s.x+d*i,s.y+l*i,s.at(d,l),f,h);a.data.set(u,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}let c=nt(r);return c.putImageData(
a,0,0),e.drawImage(c.canvas,s.x-i/2,s.y-i/2,r*i,r*i),s}function Ru(e,{x:t,y:o,step:n,count:i,at:r}){let s=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((r(c,l)+.37)/ud);e.beginPath();for(let c=0;c<i-1;c++)for(let l=0;l<i-1;l++){let d=0;for(let[f,h,u,p]of s){let x=a(l+f,c+h),L=a(l+u,c+p);if(x===L)continue;
let B=r(l+f,c+h),j=T((Math.max(x,L)*ud-.37-B)/(r(l+u,c+p)-B));e[d++%2?"lineTo":"moveTo"](t+(l+Z(f,u,j))*n,o+(c+Z(h,p,j))*n)}}v(e,"#2a24103a",.75)}function zu(e,t,o,n){
let i=ot(o.x,o.y);for(let r=0;r<n*n/150;r++){let s=o.x+2+i()*(n-4),a=o.y+3+i()*(n-4),c=i(),l=ur(t.textureAt(s,a));if(c<l.pebbles){let d=.4+i()*.8;w(e,s+.4,a+.5,
d,"#141c2040"),w(e,s,a,d,"#d6d0bc90")}else i()<l.grass&&Bu(e,s,a,c,i)}}function Bu(e,t,o,n,i){if(n>.9&&dt(t/60,o/60)>.68)w(e,t,o,.7,n>.95?"#fff6d8c0":"#f5d45cc0");else if(n>
dt(t/45+9,o/45)){e.beginPath();for(let r of[-1,0,1])e.moveTo(t+r*.6,o),e.lineTo(t+r*1.6,o-1.5-i()*1.5);v(e,i()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var fa=null;function $u(e){
if(!fa){let t=new ImageData(128,128);for(let n=0;n<t.data.length;n+=4)t.data.fill(Math.random()<.6?0:255,n,n+3),t.data[n+3]=Math.random()*13;let o=nt(128);o.putImageData(
t,0,0),fa=e.createPattern(o.canvas,"repeat")}e.save(),e.resetTransform(),e.fillStyle=fa??"transparent",e.fillRect(0,0,e.canvas.width,e.canvas.height),e.restore()}
var Hn={paintGround(e,t,o,n){Ru(e,pd(e,t,o,n,3.2)),$u(e),zu(e,t,o,n)},paintScenery(e,t){Nn(e,{...t,rolled:0,random:ot(t.x,t.y)})},paintOverview(e,t,o,n){pd(e,t,
O,Math.max(t.width,t.height),n);for(let i of o){let{length:r,width:s}=K(i.traits.body),a=Wt(i.traits.body)?0:s/2;R(e,i,i.heading,()=>y(e,0,0,r,s,g(_n(i.traits),
-.3),a))}}};var Jo=2048,gd=16,pr={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},Fu={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},gr=[{x:1370,y:1030,heading:-2.5,traits:pr},{x:1350,y:1140,heading:-2.3,
traits:pr},{x:1465,y:1010,heading:-2.6,traits:pr}];function Iu(){let e=Jo/gd,t=Uint8Array.from({length:e*e},(o,n)=>{let[i,r]=[n%e,Math.floor(n/e)];return Pt(.25,
1,dt((i+r)/24,(r-i)/24+3)*.75+dt(i/8,r/8)*.25)*170});return new pe(Jo,Jo,gd,t)}function ju(){let e=ot(3,5);return Array.from({length:900},(t,o)=>{let n={circles:[
{radius:10+e()*9}],height:34},i={look:{shape:o%6?"tree":"rock"},body:n,opaque:{}};return{x:e()*Jo,y:e()*Jo,heading:e()*M,traits:i}}).filter(t=>dt(t.x/170,t.y/170)>
.45&&gr.every(o=>q(o,t)>80))}function yd(e,t){let o={...Fu,...t},n=qt(e.canvas,{alpha:!1}),[i,r]=[Iu(),ju()],[s,a]=[new me(Hn,i,r),new Fe(i,r)];e.fit(),e.x=e.y=
Jo/2;let c=new $e(s,e),l=Object.values(t).filter(u=>u.controls),d=l.filter(u=>u.tracks),f=d.length>0?d:l;for(let u of f===d||f.length===0?gr:[])for(let p=0;p<260;p+=
4.5)c.trackMarks({...u,...A(u,u.heading,-p,(p/50)**2)});s.draw(n,e,0),a.update(gr,[],1),a.draw(n);let h=new _e(e.scale,o);for(let[u,p]of gr.entries()){let x={...p,
traits:f[u%f.length]??pr},L=Vt(x.traits,o).map(B=>({mount:B,bearing:p.heading+(u-1)*.5}));Io(n,x),h.draw(n,x,{team:vt,guns:L})}}var _u={...Ni,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function bd({battle:e,input:t,
sound:o},{orders:n,builder:i,abilities:r},s){let a=f=>{f&&o.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},c=()=>{i.offer=void 0},l={Mouse2:()=>a(
n.send(t.pointer)),Minimap2:()=>a(n.move(t.pointer)),Minimap0:()=>e.controls.command("beacon",{...e.terrain.nearest(t.pointer)}),KeyG:()=>e.controls.command("be\
acon",{...e.terrain.nearest(t.pointer)}),KeyR:()=>e.controls.command("reload"),KeyX:()=>a(n.stop()),KeyZ:()=>a(n.dismiss()),KeyC:()=>a(n.driveAnother()),KeyV:()=>s.
garage.toggle(),KeyH:()=>s.help.toggle(),Escape:()=>n.select()},d={Mouse0:()=>i.place(t.pointer),Mouse2:c,Escape:c,WheelUp:()=>i.rotate(-1),WheelDown:()=>i.rotate(
1)};return{held:{..._u,...r.held},actionFor(f){if(r.has(f))return r.actionFor(f,t.pointer);let h=s.garage.shown||i.offer!==void 0?void 0:s.arsenal.actionFor(f);
if(h)return h;let u=/^Digit([1-9])$/.exec(f)?.[1];return u?()=>s.garage.shown?s.garage.choose(+u-1):i.toggle(+u-1):i.offer!==void 0&&f in d?d[f]:f==="Mouse0"&&t.
shift?()=>n.beginDrag(t.pointer):l[f]},release(f){f==="Mouse0"&&n.endDrag(t.pointer)}}}var Nu=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
yr=class{constructor(t){this.sound=t}sound;shot(t,o){let n=so(t),i={seconds:(n-1.1)*.13,volume:n*.09},r=Nu.get(t.shape)??[{wave:"noise",hertz:[9e3/n,200],...i},
{wave:"sine",hertz:[520/n,40],...i}];for(let s of r)this.sound.play(s,o)}charging(t,o){let n=220+t*700;this.sound.play({wave:"sine",hertz:[n,n*1.06],seconds:.16,
volume:.06+t*.06},o)}blast(t,o){let n=T(t/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+n*1.3,volume:.1+n*.6},o),t!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+n*.6,volume:n*.7},o)}engine({wheels:t,hover:o,flight:n},i){n?this.sound.hum("square",11+i/50,.07):o?this.sound.hum("triangle",130+i*
.7,.035):this.sound.hum("sawtooth",t?48+i*.4:30+i*.2,.025+i/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let t of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:t})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(t){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},t)}};var ma=e=>new Set(e.trim().split(/\s+/)),We={controls:ma(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon`),events:ma(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon`),components:ma(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves chart workshop camp dispenser`)};var Hu=[..."TBYNUJIKOLP"],br=class{constructor(t,o){this.battle=t;this.pieces=o;let{keys:n,commands:i}=t.scene.schema,r=[...(n??[]).map(a=>({name:a})),...(i??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!We.controls.has(a)).map(a=>({...a,letter:this.#t(a.name)})),s=new Set(Hu.filter(a=>r.every(c=>c.letter!==
a)));for(let a of r)a.letter||=[...a.name.toUpperCase(),...s].find(c=>s.delete(c))??"";this.all=r.filter(({letter:a})=>a)}battle;pieces;all;get tips(){return this.
all.map(({name:t,letter:o})=>[o,C(t).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:t})=>!t).map(({name:t,letter:o})=>[`Key${o}`,
t]))}has(t){return this.all.some(({letter:o})=>t===`Key${o}`)}actionFor(t,o){let n=this.all.find(({letter:i})=>t===`Key${i}`)?.command;if(n)return()=>{let i=this.
pieces().find(({entity:s})=>s.get("controls.driven")),r=(n.fields??[]).map(s=>[s.name,this.#e(s,i,o)]);this.battle.controls.command(n.name,Object.fromEntries(r),
n.list&&i?[i.entity.id]:[])}}#t(t){return this.battle.kinds.map(({traits:n})=>String(n[t]?.key)).find(n=>/^[a-z]$/i.test(n))?.toUpperCase()??""}#e({name:t,unit:o,
min:n=0,per:i},r,s){return t==="x"||t==="y"?this.battle.terrain.nearest(s)[t]:o==="turn"?r?(mt(r,s)/M+1)%1*360:0:t==="unit"?r?.entity.id??0:t!=="target"?Math.max(
0,n)/(i||1):this.pieces().find(a=>q(a,s)<E(a.traits.body)+8)?.entity.id??0}};function wr(e,...t){return t.map(o=>e?.[o]).find(o=>typeof o=="number")}var wd=new WeakMap;function vd(e){let t=wd.get(e);if(t)return t;let o=[...e.slots.keys()].
map(n=>({name:n,component:n.replace(/\..*/,""),field:n.replace(/^[^.]*\./,"")})).filter(({component:n,field:i})=>!We.components.has(n)&&!/^(v?[xyz]|heading)$/.test(
i));return wd.set(e,o),o}var xd=e=>vd(e).length>0;function vr(e,t){let o=vd(t.kind).filter(({name:n})=>t.has(n));return o.map(({name:n,component:i,field:r})=>{let[
s,a]=[t.get(n),t.kind.traits[i]],c=o.every(u=>u.component!==i||u.name===n),l=C(c?i:`${i} ${r.replaceAll("."," ").replace(/_at$/,"")}`);if(t.kind.slots.get(n)?.field.
unit!=="tick"){let u=wr(a,r,"max","most","points","capacity"),p=s.toLocaleString("en",{maximumFractionDigits:1});return{component:i,title:l,text:p,share:u?T(s/u):
void 0,idle:s===0}}let d=Math.max(0,e.secondsUntil(s)),f=r.startsWith("ready")?wr(a,"cooldown"):void 0,h=d>0?`${d.toFixed(d<10?1:0)} s`:r.startsWith("ready")?"R\
eady":"\u2013";return{component:i,title:l,text:h,share:f?T(1-d/f):void 0,idle:d===0}})}var kd="#ffe3a0",Md=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],xr=class{constructor(t,o){this.seat=t;this.effects=o;let{kinds:n,scenery:i}=t.battle,r=n.
filter(s=>Od(s)>0||Sd(s)||xd(s));this.#e=new Map(r.map(s=>[s,Od(s)])),this.#o=i.filter(({kind:s})=>this.#e.has(s)).map(s=>({at:s,kind:s.kind,team:-1})),t.view.on(
"event",s=>Pd(s)&&Td(s)&&this.#r(s)),t.battle.view.on("event",s=>{Pd(s)&&!Td(s)&&(this.#n=s)})}seat;effects;#t=new qe;#e;#o;#n;drawZones(t){for(let{at:o,kind:n,
team:i}of this.#i()){let r=i>=0?pt(this.seat.battle,i):n.traits.look?.color||kd,s=this.#e.get(n);s&&(w(t,o.x,o.y,s,`${r}22`),at(t,[10,7],()=>v(t,`${r}c0`,1.6))),
Sd(n)&&(w(t,o.x,o.y,6,r),v(t,g(r,-.7),1.2),ht(t,C(n.name),{x:o.x,y:o.y-11},g(r,.5)))}}drawWords(t,o){this.#n&&this.#r(this.#n),this.#n=void 0;for(let{at:n,kind:i,
entity:r}of this.#i())if(!(!r||r.get("controls.driven")))for(let[s,{title:a,text:c}]of vr(this.seat.view,r).filter(({idle:l})=>!l).entries())ht(t,`${a} ${c}`,{x:n.
x,y:n.y+E(i.traits.body)+12+s*11},"#dfe7ee");this.#t.draw(t,o)}#i(){let{battle:t,view:o,camera:n}=this.seat,i=[...o.entities.values()].flatMap(r=>{let s=this.#e.
has(r.kind)&&dn(o,r,t.terrain);return s?[{at:s,kind:r.kind,team:r.team,entity:r}]:[]});return[...this.#o,...i].filter(({at:r,kind:s})=>n.shows(r,60+(this.#e.get(
s)??0)))}#r({name:t,values:{x:o,y:n,radius:i=36,...r}}){let{battle:s,sound:a}=this.seat,c=[...t].reduce((p,x)=>Mt(p*2**24,x.charCodeAt(0)),0),[l=kd,d]=[Md[Math.
floor(c*Md.length)],260+c*420],f=Object.entries(r).map(([p,x])=>p==="seat"&&x>=0?gt(s,x):p==="team"&&x>=0?re(s,x):`${C(p).toLowerCase()} ${Math.round(x)}`),h=[C(
t),...f].join(" \xB7 "),u=o===void 0||n===void 0?void 0:{x:o,y:n};if(a.play({wave:"triangle",hertz:[d*1.5,d],seconds:.2,volume:.25},u),!u){$t(h);return}for(let p of[
1,.7])this.effects.emit(u,{form:"wave",color:l,seconds:.6,size:[8,i*p]});this.effects.burst(u,10,i*4,{form:"light",color:l,seconds:.6,size:[4,1]}),this.#t.add(u,
h,l)}},Pd=({name:e})=>!We.events.has(e),Td=({values:e})=>"x"in e&&"y"in e;function Sd({traits:e,placedBy:t}){return!e.body&&!e.shot&&(t?!We.components.has(t):!!e.
look)}function Od({traits:e}){let t=e.controls?[]:Object.entries(e).filter(([o])=>!We.components.has(o));return Math.max(0,...t.map(([,o])=>wr(o,"radius","reach")??
0))}var Cd=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],ha=st(15),kr=class{constructor(t,o,n,i){this.battle=t;this.view=o;this.scenery=n;this.pieces=i;t.view.on("event",({name:r})=>{r==="placed"&&(this.
offer=void 0)})}battle;view;scenery;pieces;offer;#t=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.
offers??[]}get full(){let{purse:t}=this,o=t?.kind.traits.builder;return!o?.replace&&(t?.get("builder.standing")??0)>=(o?.limit??0)}get reach(){return this.purse?.
kind.traits.builder?.reach??0}get anchors(){let[{team:t,seat:o},n]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];return this.pieces().filter(({entity:i})=>n?
i.team===t:i.seat===o)}toggle(t){this.offer=t===this.offer||!this.offers[t]?void 0:t,this.#t=0}rotate(t){this.#t+=t*ha}siteAt(t){let o=this.battle.catalog[this.
offers[this.offer??-1]?.kind??""],n=this.pieces().find(({entity:r})=>r.get("controls.driven")),i=Math.round((n?mt(n,t):0)/ha)*ha+this.#t;return o&&{...this.battle.
terrain.nearest(t),heading:i,traits:o}}refusalOf(t){let{purse:o,reach:n}=this,[{width:i,height:r},s]=[this.battle.terrain,E(t.traits.body)],a=c=>!c.traits.flight&&
_c(t,c);return o?o.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":this.full?"No more may stand":Math.min(t.x,t.y,i-t.x,r-t.y)<s?
"Too near the edge":n>0&&this.anchors.every(c=>q(c,t)>n)?"Out of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(t){
let[o,n]=[this.siteAt(t),this.offer];if(!o||n===void 0)return;let i=(Math.round(o.heading/M*360)%360+360)%360;this.battle.controls.command("place",{offer:n,x:o.
x,y:o.y,heading:i})}};var Wu=["free","moving","attacking","holding"],Vn=e=>Wu[e.get("orders.task")],Ad=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[Wn,Vu]=["#8cf09a","#ff6a4d"],Mr=8,Du=60,Pr=class{constructor(t,o){this.battle=t;this.pieces=o}battle;pieces;#t=new Set;#e;get own(){
return this.pieces().filter(({entity:t,traits:o})=>o.orders&&t.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:t})=>this.#t.has(t))}get addressed(){
let{own:t,selected:o}=this,n=t.filter(({entity:i})=>!i.get("controls.driven"));return[o,n].find(i=>i.length>0)??t}select(...t){this.#t=new Set(t)}beginDrag(t){this.#e=
t}endDrag(t){let o=this.#e;if(!o)return;this.#e=void 0;let n=(s,a,c)=>c>=Math.min(s,a)-Mr&&c<=Math.max(s,a)+Mr,i=this.own.filter(({x:s,y:a})=>n(o.x,t.x,s)&&n(o.
y,t.y,a)),r=q(o,t)<Mr?Ed(t,this.own).slice(0,1):i;this.select(...r.map(({entity:s})=>s))}send(t){let o=this.pieces().filter(({entity:i,traits:r})=>r.health&&i.team>=
0&&i.team!==this.battle.team),[n]=Ed(t,o);return n?this.#o("attack",{target:n.entity.id}):this.move(t)}move(t){let{x:o,y:n}=this.battle.terrain.nearest(t);return this.#o(
"move",{x:o,y:n})}stop(){return this.#o("stop")}dismiss(){return this.#o("dismiss")}driveAnother(){let{own:t,selected:o}=this,n=t.findIndex(({entity:r})=>r.get(
"controls.driven")),i=o.find(r=>r!==t[n])??t[(n+1)%t.length];return this.select(),i!==void 0&&this.battle.controls.command("drive",{unit:i.entity.id})}draw(t,o){
for(let r of this.own){let{entity:s,traits:a}=r,c=E(a.body)+5;this.#t.has(s)?G(t,r,c,Wn,1.8):s.get("controls.driven")||at(t,[3,4],()=>G(t,r,c,Wn,1.1));let l=Vn(
s);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===s.get("orders.target")),f=d??{x:s.get("orders.x"),y:s.get(
"orders.y")},h=l==="moving"?Wn:Vu;_(t,.6,()=>at(t,[6,5],()=>I(t,r,f,h,1.2))),G(t,f,d?E(d.traits.body)+6:7,h,1.8)}if(!this.#e)return;let{x:n,y:i}=this.#e;y(t,(n+
o.x)/2,(i+o.y)/2,Math.abs(o.x-n),Math.abs(o.y-i),`${Wn}24`),v(t,Wn,1)}#o(t,o={}){let n=this.addressed.slice(0,Du).map(({entity:i})=>i.id);return n.length>0&&this.
battle.controls.command(t,o,n)}};function Ed(e,t){return t.filter(o=>q(e,o)<E(o.traits.body)+Mr).sort((o,n)=>q(e,o)-q(e,n))}function Tr(e,t){let o=n=>n<0?"#e6e2d4":pt(e,n);return t.having("capture_point.x").map(n=>{let i=s=>n.get(`capture_point.${s}`),r=i("progress")*e.scene.tick_ms/
1e3;return{x:i("x"),y:i("y"),radius:i("radius"),holder:i("holder"),color:o(i("holder")),takerColor:o(i("taker")),progress:T(r/(n.kind.traits.capture_point?.takes??
1))}})}var Ld=.25,Sr=(e,{index:t})=>e.get(`weapons.${t}.shots`),Or=class{constructor(t,o){this.battle=t;o.on("create",n=>{n.has("body.x")&&this.all.push(this.#t(n))}),
o.on("tick",()=>o.cut&&this.#e()),o.on("remove",n=>{let i=this.all.find(r=>r.entity===n);i&&(n.remembered||this.fading.set(i,1),this.all=this.all.filter(r=>r!==
i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:t})=>t.get("controls.driven"))}move(t){for(let[o,n]of this.fading)n>t/Ld?this.fading.
set(o,n-t/Ld):this.fading.delete(o);for(let o of this.all){let{entity:n}=o,i=Ht(n),[r,s]=[i.x-o.x,i.y-o.y],a=(c,l)=>t>0?Z(c,l/t,Tt(8,t)):c;o.velocity={x:a(o.velocity.
x,r),y:a(o.velocity.y,s)},o.driven+=o.traits.hover?t*40:r*Math.cos(i.heading)+s*Math.sin(i.heading),o.unprinted+=q(o,i)+Math.abs(Se(o.heading,i.heading))*10,n.remembered||
(o.age+=t);for(let c of o.guns)c.bearing=st(n.get(`weapons.${c.mount.index}.bearing`));o.team=n.team<0?void 0:pt(this.battle,n.team),Object.assign(o,i)}}#t(t){let o=Vt(
t.kind.traits,this.battle.catalog).map(i=>({mount:i,bearing:0,recoil:0,charged:0,shots:Sr(t,i)})),n={velocity:O,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};
return{...Ht(t),...n,entity:t,guns:o,team:void 0,health:Rt(t)}}#e(){this.fading.clear();for(let t of this.all){Object.assign(t,Ht(t.entity),{health:Rt(t.entity)});
for(let o of t.guns)o.shots=Sr(t.entity,o.mount)}}};var qd=4.5,Rd=.1,Cr=class{constructor(t,o,n,i){this.camera=t;this.effects=o;this.beams=n;this.sounds=i}camera;effects;beams;sounds;#t=new WeakSet;animate(t,o,n){
let{entity:i,traits:r}=t,s=Rt(i),a=!i.remembered&&!this.#t.delete(t);i.remembered&&this.#t.add(t),t.unhurt=a&&s<t.health?0:t.unhurt+n,t.health=s;for(let d of t.
guns){let f=Sr(i,d.mount);d.recoil*=1-Tt(9,n),a&&f!==d.shots&&this.#o(t,d,o),d.shots=f,this.#e(t,d,n)}if(!a||!t.team)return;let c=d=>Math.random()<n*d,l=q(O,t.velocity);
s<.4&&c(9)&&this.effects.smoulder(A(t,t.heading,-10)),(r.tracks||r.wheels)&&t.unprinted>=qd&&this.effects.trackMarks(t),r.hover&&c(4+l/12)&&this.effects.downwash(
t,E(r.body)*.8),t.unprinted%=qd,o&&this.sounds.engine(r,l)}show({name:t,values:o},n){let{effects:i,sounds:r,camera:s}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:f=0,
amount:h=0}=o,u={x:a,y:c},p=x=>{r.blast(x,u),s.shake(x/12*(1-q(u,n)/350))};switch(t){case"impact":l>0?i.explosion(u,Math.max(14,l*.8)):i.ricochet(u,f>0),p(l);break;case"\
destroyed":i.wreck(u,T(d,14,60)),p(T(d,14,60)*2);break;case"collected":i.flourish(u,"#6fe88a"),r.collected(u);break;case"placed":i.flourish(u,"#ffe3a0"),r.placed();
break;case"hurt":s.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[t]();break}}#e(t,o,n){let{index:i,weapon:r}=o.mount,s=o.charged;o.charged=
t.entity.get(`weapons.${i}.charging`)&&!t.entity.remembered?s+n:0,Math.floor(o.charged/Rd)>Math.floor(s/Rd)&&o.charged<r.charge&&this.sounds.charging(o.charged/
r.charge,t)}#o(t,o,n){let{mount:i,bearing:r}=o,{barrel:s,barrels:a,spacing:c}=i.weapon,[l,d]=[so(i),ue(t,i)],f=(o.shots%a-(a-1)/2)*c,h=A(d,r,s,f);o.recoil=l*1.2,
Uo(i.ammunition)?this.beams.fire(d,r,i):i.shape==="launcher"?this.effects.backblast(A(d,r,-s/2,f),r):this.effects.muzzleFlash(h,r,l),this.sounds.shot(i,h),n&&this.
camera.shake(l-1.3)}};var Gu=.4,Uu=220,Ku=250,Er=class{constructor(t,o,n){this.effects=n;this.#n=ro(Object.values(t.catalog).find(Uo)??{}),o.on("event",({name:i,values:{x:r=0,y:s=0,heading:a=0,
damage:c=0}})=>{i==="beam"&&this.#e.push({x:r,y:s,heading:st(a),might:T(c/Ku)})})}effects;#t=[];#e=[];#o=[];#n;fire(t,o,n){this.#t.push({...t,heading:o,mount:n})}update(t){
this.#o=this.#o.filter(o=>(o.age+=t/Gu,o.age<1));for(let o of this.#e.splice(0)){let n=this.#t.findIndex(c=>Yu(c,o)),[i]=n<0?[]:this.#t.splice(n,1),r=i?Math.min(
i.mount.weapon.barrel,q(i,o)):-Uu,[s,a]=[A(i??o,o.heading,r),i?.mount.color??this.#n];this.#o.push({from:s,to:o,ends:[i?1:0,1],color:a,might:o.might,age:0}),this.
effects.sear(o,a,o.might)}for(let{heading:o,mount:n,...i}of this.#t.splice(0)){let[r,s]=[A(i,o,n.weapon.barrel),A(i,o,n.weapon.range)];this.#o.push({from:r,to:s,
ends:[1,0],color:n.color,might:.5,age:0})}}draw(t){t.save(),t.lineCap="round";for(let{from:o,to:n,ends:i,color:r,might:s,age:a}of this.#o)for(let[c,l,d]of[[r,4.5,
.25],[r,2,.8],["#ffffff",.8,1]]){let f=t.createLinearGradient(o.x,o.y,n.x,n.y);for(let[h,u]of i.entries())f.addColorStop(h,u?c:`${c}00`);t.strokeStyle=f,t.globalAlpha=
d*(1-a),t.lineWidth=l*(1+s*2)*(1-a*.6),t.beginPath(),t.lineTo(o.x,o.y),t.lineTo(n.x,n.y),t.stroke()}t.restore()}};function Yu(e,t){let o=q(e,t);return o<30||Math.
abs(Se(mt(e,t),t.heading))<.05+20/o}var Ju="#a9bfd690",Ar=class{constructor(t,o,n){this.battle=t;this.camera=o;this.units=n}battle;camera;units;#t;drawGrounded(t){let o=this.#i().filter(({traits:r})=>!r.
flight);for(let r of o)r.entity.remembered||Io(t,r);let{own:n,fading:i}=this.units;n&&G(t,n,E(n.traits.body)+4,"#ffffff50",1);for(let[r,s]of i)_(t,s,()=>this.#o.
draw(t,r,r));for(let r of o)this.#e(t,r);for(let r of this.#n()){let s=to(r.traits),a={x:r.x+s*ze.x,y:r.y+s*ze.y};this.#o.drawShadow(t,{...r,...a})}}drawAloft(t){
for(let o of this.#n())this.#e(t,o)}drawPlan(t,o,n){let i=Vt(o.traits,this.battle.catalog).map(r=>({mount:r,bearing:o.heading}));_(t,.85,()=>this.#o.draw(t,o,{team:vt,
guns:i,tint:n}))}drawLabels(t){let{battle:o}=this;for(let{entity:n,x:i,y:r,health:s,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#i()){if(n.remembered||n.team<0&&
a>1.5)continue;let d=E(c.body),[f,h]=[r-d-8,T(d*1.3,28,70)],u=!c.orders&&n.team>=0;if(c.health&&!(u&&s===1)&&(y(t,i,f,h+2,4.4,"#0b1018d0",2),y(t,i-h/2*(1-s),f,h*
s,2.4,l,1)),n.seat<0||c.controls?.escort)continue;let p=o.roster.has(n.seat)?"#ffffff":g(l,.45);ht(t,gt(o,n.seat),{x:i,y:f-5},p,90)}}#e(t,o){o.entity.remembered?
_(t,.55,()=>this.#o.draw(t,o,{...o,tint:Ju})):this.#o.draw(t,o,{...o,flash:T(.4-o.unhurt*5)});for(let{mount:n,bearing:i,charged:r}of o.guns){if(r===0)continue;let s=A(
ue(o,n),i,n.weapon.barrel),a=3+T(r/n.weapon.charge)*8;Q(t,s,a*H(1.2,1.5),n.color),Q(t,s,a*.6,"#ffffff")}}get#o(){let{scale:t}=this.camera;return this.#t?.scale!==
t&&(this.#t={scale:t,sprites:new _e(t,this.battle.catalog)}),this.#t.sprites}#n(){return this.#i().filter(({traits:t})=>t.flight)}#i(){return this.units.all.filter(
t=>this.camera.shows(t,E(t.traits.body)+48))}};var zd=3,Qu=16,Xu=24;function Bd(e,t,{mount:o,bearing:n},i,r){let{weapon:s,ammunition:a}=o,c={...ue(t,o),z:eo(t,e)},l=T(q(c,i),Qu,s.range),d=A(c,n,l),f=s.high_arc?
void 0:r.find(jt=>tp(d,jt,l,o)),h=f?eo(f,e)-ce(f.traits.body)/2:e.heightAt(d.x,d.y)+s.aim_above,{speed:u=1,gravity:p=0}=a.projectile??{},x=Zu(u,p,l,h-c.z,s.high_arc),
L=T(x,-st(s.depression),st(s.elevation)),B=(jt,{x:De,y:on})=>a.missile?e.heightAt(De,on)+a.missile.altitude:c.z+jt*Math.tan(L)-p*(jt/(u*Math.cos(L)))**2/2,j=a.projectile?
s.range*3:s.range*(a.missile?1:Math.cos(L)),Gt=r.filter(jt=>Math.abs(A(O,-n,jt.x-c.x,jt.y-c.y).y)<E(jt.traits.body)),ke=[c],[Me,gs]=[c,void 0];for(let jt=zd;jt<=
j&&!gs;jt+=zd){let De=A(c,n,jt),on={...De,z:B(jt,De)},Wa=e.heightAt(De.x,De.y);if(Me={...De,z:Math.max(on.z,Wa)},ke.push(Me),gs=Gt.find(Zf=>ep(Zf,on,e)),on.z<=Wa)
break}return{path:ke,end:Me,laidOn:d,scatter:s.scatter*l/s.range,struck:gs}}function Zu(e,t,o,n,i){if(t===0)return Math.atan2(n,o);let r=Math.sqrt(Math.max(0,e**
4-t*(t*o*o+2*n*e*e)));return Math.atan2(e*e+(i?r:-r),t*o)}function tp(e,t,o,{ammunition:n}){if(!t.course)return!1;let i=o/(n.projectile?.speed??n.missile?.speed??
Number.POSITIVE_INFINITY),r=A(O,-mt(O,t.course),e.x-t.x,e.y-t.y),s=r.x-T(r.x,0,q(O,t.course)*i);return Math.hypot(s,r.y)-E(t.traits.body)<Xu}function ep(e,t,o){
if(!Ce(e,t))return!1;let n=eo(e,o)-t.z;return n>=0&&(to(e.traits)===0||n<=ce(e.traits.body))}var op=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],np=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],$d=({kind:e})=>T(
1.2+(e.traits.explodes?.radius??0)/50,1,2.6);function ua({x:e,y:t,z:o},n){return{x:e,y:t-(o-n.heightAt(e,t))*.4}}var Lr=class{constructor(t,o,n){this.battle=t;this.
view=o;this.effects=n;this.#t=new Set(t.kinds.flatMap(({traits:{weapon:i}})=>i?.high_arc?i.ammunition:[]))}battle;view;effects;#t;draw(t,o){t.lineCap="round";for(let n of this.
view.having("projectile.x"))this.#e(t,n,o);for(let n of this.view.having("missile.x")){let i={x:n.get("missile.x"),y:n.get("missile.y")};Fd(t,i,n.get("missile.l\
ift"),2.4),this.#n(t,n,i,st(n.get("missile.heading")),o)}t.lineCap="butt"}#e(t,o,n){let[{view:i},{terrain:r},{traits:s,name:a}]=[this,this.battle,o.kind],c=te(i,
o),l=c.z-r.heightAt(c.x,c.y);if(l<0)return;let d=this.#t.has(a),f=p=>d?ua(p,r):p,h=f(c);if(Fd(t,c,d?0:l,$d(o)+.6),d&&this.#o(t,o),s.look?.shape==="missile"){this.#n(
t,o,h,Math.atan2(o.get("projectile.vy"),o.get("projectile.vx")),n);return}let u=$d(o)*(1+Math.min(l,400)/400);s.explodes&&Math.random()<n*40&&this.effects.shellSmoke(
h,u);for(let{seconds:p,opacity:x,width:L}of op)t.globalAlpha=x,I(t,f(te(i,o,p)),h,ro(s),u*L);t.globalAlpha=.45,Q(t,h,u*4,ro(s)),t.globalAlpha=1,w(t,h.x,h.y,u*.75,
"#fffbe8")}#o(t,o){let n=o.kind.traits.explodes?.radius??10,i=Ts(this.view,o,this.battle.terrain);i&&_(t,1.2-i.seconds*.6,()=>{w(t,i.x,i.y,n*T(1-i.seconds/1.6),
"#ff5a3028"),G(t,i,n,"#ff6a4db0",1.2)})}#n(t,o,n,i,r){let{missile:s,projectile:a}=o.kind.traits,c=Math.min(40,(s?.speed??a?.speed??0)*r);for(let l=H(0,11);l<c;l+=
11)this.effects.exhaust(A(n,i,-7-l));I(t,n,A(n,i,-H(11,17)),"#ffb338",2.4),_(t,.7,()=>Q(t,A(n,i,-7),8,ro(o.kind.traits))),R(t,n,i,()=>{Y(t,wt(6,3,np),"#eef0ec"),
v(t,"#0d1218",.6)})}};function Fd(e,t,o,n){w(e,t.x+o*ze.x,t.y+o*ze.y,n,Be)}var Id=1,jd=.22,[ip,pa,rp]=["#ffffffe0","#ffc857","#ff6a4d"],qr=class{constructor(t,o,n){this.battle=t;this.view=o;this.scenery=n;o.on("event",({name:i})=>{i===
"hit"&&(this.#e=0)})}battle;view;scenery;#t=new WeakMap;#e=jd;traverse(t,o,n){this.#e+=n;for(let i of t.guns){let{facing:r,arc:s,weapon:a}=i.mount,[c,l]=[st(a.traverse),
t.heading+r],[d,f]=[this.#t.get(i)??i.bearing,mt(ue(t,i.mount),o)],h=x=>T(Se(l,x),-s/2,s/2),u=s<M?h(f)-h(d):Se(d,f),p=l+h(d)+T(u,-c*n,c*n);i.bearing+=T(Se(i.bearing,
p),-c*Id,c*Id),this.#t.set(i,i.bearing)}}draw(t,o,n,i){let[r]=o.guns;if(!r)return;let s=i.flatMap(j=>j===o?[]:[this.#o(j)]),a=[...this.scenery,...s],c=Bd(this.battle.
terrain,o,r,n,a),{end:l,laidOn:d,struck:f}=c,u=q(o,l)<q(o,d)-14&&!f?.hostile,p=f?.hostile?rp:ip;this.#n(t,c,r);let{explodes:x}=r.mount.ammunition;x&&(w(t,l.x,l.
y,x.radius,"#ffffff12"),v(t,"#ffffff48",.8)),u?_d(t,l,0,5,pa):w(t,l.x,l.y,2,p);let L=fr(this.view,o.entity,r.mount),B=Math.max(9,c.scatter);_(t,u?.5:1,()=>sp(t,
d,B,L,p,r.mount.color)),this.#e<jd&&_d(t,d,B*.6,B+4,"#ffffff")}#o(t){let{x:o,y:n,heading:i,traits:r,entity:s,velocity:a}=t,c=s.team>=0&&s.team!==this.battle.team;
return{x:o,y:n,heading:i,traits:r,hostile:c,course:c&&r.flight?a:void 0}}#n(t,{path:o},{mount:n}){let{barrel:i,high_arc:r}=n.weapon;t.beginPath();for(let s of r?
o:o.slice(Math.ceil(i/3)+2)){let{x:a,y:c}=r?ua(s,this.battle.terrain):s;t.lineTo(a,c)}at(t,[2,7],()=>v(t,"#ffffff90",1.2))}};function sp(e,t,o,n,i,r){let{state:s,
progress:a}=n;G(e,t,o,"#0b101860",3),s==="charging"?G(e,t,o,a<1?r:"#ffffff",2+a*1.5,a):G(e,t,o,s==="reloading"?pa:i,1.4,a),s==="reloading"&&ht(e,"Reloading",{x:t.
x,y:t.y+o+12},pa)}function _d(e,t,o,n,i){for(let[r,s]of[["#0b101890",3.4],[i,1.8]])for(let a=M/8;a<M;a+=M/4)I(e,A(t,a,o),A(t,a,n),r,s)}function Nd(e,t,o){let{radius:n,color:i,takerColor:r,progress:s}=t;w(e,t.x,t.y,n,`${i}1c`),at(e,[10,7],()=>v(e,`${i}c0`,1.6)),s>0&&G(e,t,n-5,r,4,s),R(e,t,0,()=>{
I(e,O,{x:14,y:12},Be,2),w(e,0,0,4,"#9a9d98"),v(e,N,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-o*6)*l*.5}));Y(e,[...a(-30),...a(-18).reverse()],i),v(
e,N,.8),I(e,O,{x:0,y:-31},N,1.8)})}function Hd(e,t,o){for(let n of t.having("pickup.x")){let i={x:n.get("pickup.x"),y:n.get("pickup.y")},{shape:r,color:s}=n.kind.
traits.look??{},a=s||"#3fc463";_(e,.45+Math.sin(o*4)*.15,()=>Q(e,i,22,a)),R(e,i,Math.sin(o*2)*.15,()=>{y(e,0,0,16,14,"#f2f4ee",2.5),v(e,N,.9),y(e,0,0,10,3.4,a),
r==="repair_kit"&&y(e,0,0,3.4,10,a)})}}var ap=.07,Rr=class{constructor(t,o){this.seat=t;let{battle:n,view:i,camera:r,sound:s}=t,{terrain:a}=n,c=n.scenery.map(Oo);this.#e=n,this.#o=i,this.units=new Or(
n,i),this.orders=new Pr(n,()=>this.units.all),this.builder=new kr(n,i,c,()=>this.units.all),this.#n=qt(r.canvas,{alpha:!1}),this.#i=new me(Hn,a,c),this.#r=new Fe(
a,c),this.#s=new _o(n.scene.map,i),this.#a=new $e(this.#i,r),this.abilities=new br(n,()=>this.units.all),this.#t=new xr(t,this.#a),this.#c=new No(i),this.#l=new Er(
n,i,this.#a),this.#f=new Lr(n,i,this.#a),this.#d=new Cr(r,this.#a,this.#l,o),this.#m=new Ar(n,r,this.units),this.#h=new qr(n,i,c),this.#p=new Ho(b("minimap"),Hn,
a,c),this.#u=new Wo(n),i.on("event",l=>{if(this.#d.show(l,this.#u.at),l.name!=="beacon")return;let{seat:d=-1,x:f=0,y:h=0}=l.values;this.#c.light(d,{x:f,y:h}),s.
chime(880,1320)})}seat;units;orders;builder;abilities;#t;#e;#o;#n;#i;#r;#s;#a;#c;#l;#f;#d;#m;#h;#p;#u;#g=0;#b=0;update(t){let{camera:o,sound:n,input:i}=this.seat;
this.#g+=t,this.units.move(t);let{own:r,all:s}=this.units;this.#u.update(r,s),n.listener=this.#u.at;let a=T((r?.guns[0]?.mount.weapon.range??0)/1300,.25,.5);o.lead(
this.#u.at,i.pointer,a,this.#e.terrain,t),r&&this.#y(r)&&this.#h.traverse(r,i.pointer,t),this.#a.particles.update(t);for(let l of s)this.#d.animate(l,l===r,t);this.#l.
update(t);let c=s.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#e.team);ut(this.#e)||this.#r.update(c,s,t),this.#c.update(t)}draw(t){let[{camera:o,input:n},
{own:i,all:r},s]=[this.seat,this.units,this.#n],a=Tr(this.#e,this.#o);this.#i.draw(s,o,t),this.#r.draw(s);for(let l of a)o.shows(l,l.radius)&&Nd(s,l,this.#g);this.#t.
drawZones(s),this.#c.draw(s),Hd(s,this.#o,this.#g),this.orders.draw(s,n.pointer),this.#m.drawGrounded(s),this.#a.particles.draw(s),this.#f.draw(s,t),this.#l.draw(
s),this.#m.drawAloft(s),this.#m.drawLabels(s),this.#t.drawWords(s,t);let c=r.filter(({entity:l,traits:d})=>(d.orders||d.walker)&&!ut(this.#e)&&l.team!==this.#e.
team);this.#c.drawPointers(s,o,c),this.builder.offer!==void 0?this.#w(s,n.pointer):i&&this.#y(i)&&!n.shift&&this.#h.draw(s,i,n.pointer,r),!(this.#g<this.#b)&&(this.#b=
this.#g+ap,this.#p.draw({crowds:this.#e.view.crowds,camera:o,fog:this.#r,chart:this.#s,signals:this.#c,pieces:r,own:i,outposts:a}))}#y(t){return this.#e.watched?
!1:Vn(t.entity)==="free"||this.seat.input.held.some(o=>o!=="scoreboard")}#w(t,o){let{builder:n}=this,i=n.siteAt(o);if(!i)return;t.beginPath();for(let{x:a,y:c}of n.
anchors)t.moveTo(a+n.reach,c),t.arc(a,c,n.reach,0,M);t.fillStyle="#9fdcff24",t.fill();let r=n.refusalOf(i),s=Vt(i.traits,this.#e.catalog)[0]?.weapon.range??i.traits.
sight?.range;s&&at(t,[8,8],()=>G(t,i,s,"#ffffff80",1.2)),this.#m.drawPlan(t,i,r?"#ff4a30a0":"#8cf09a60"),ht(t,r,{x:i.x,y:i.y+E(i.traits.body)+14},"#ffb4a4")}};var Wd={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},Vd=e=>Object.keys(Wd).find(t=>e[t]);function cp({weapon:e,ammunition:t}){return e.charge?"hold to charge, release to fire":e.high_arc?"lobs she\
lls over cover":t.missile?"follows the ground and homes":e.burst>1?`${e.burst} shots at a time`:Uo(t)?"strikes at once":t.explodes?"explosive shells":"rapid fir\
e"}function lp({weapon:e,ammunition:{shot:t,explodes:o}}){let[n,i]=[t?.damage??0,t?.up_to||(t?.damage??0)],r=(e.charge?i:(n+i)/2)+(o?.damage??0),s=Math.ceil(e.magazine/
e.burst);return r*e.magazine/(s*e.charge+(s-1)*e.cooldown+e.reload||1)}function zr(e,t){let o=t[e]??{},n=Vt(o,t);return{Armour:o.health?.points??0,Speed:o[Vd(o)??
"tracks"]?.speed??0,Range:n[0]?.weapon.range??0,Firepower:n.reduce((i,r)=>i+lp(r),0)}}function Br(e,t,o){let n=o[e]??{},i=t.map(a=>zr(a,o)),r=Vd(n),s=Vt(n,o).map(
a=>` ${C(a.name)}: ${cp(a)}.`);return To(zr(e,o),i,r?Wd[r]:"",...s)}var $r=class{constructor(t,o,n){this.battle=t;this.view=o;this.abilities=n}battle;view;abilities;element=m("div","vitals gauges panel");#t=[];update(){let o=[...this.
view.entities.values()].filter(n=>this.#e(n)).flatMap(n=>vr(this.view,n));this.element.hidden=o.length===0,o.length!==this.#t.length&&(this.#t=o.map(()=>[m("spa\
n","caption"),m("b",""),m("div","bar")]),this.element.replaceChildren(...this.#t.flat()));for(let[n,[i,r,s]]of this.#t.entries()){let{component:a,title:c="",text:l="",
share:d}=o[n]??{},f=this.abilities.all.find(({name:h})=>h===a)?.letter;S(i,f?`${c} (${f})`:c),S(r,l),et(s,d??0),s.hidden=d===void 0}}#e(t){return t.kind.placedBy?
t.get("controls.driven")!==0:t.seat>=0?t.seat===this.battle.seat:t.team<0||t.team===this.battle.team}};function Fr(e,t,o,n){let i=z("card",n,m("kbd","",e<9?String(e+1):""),t,C(o));return i.dataset.kind=o,i}var Ir=class{constructor(t,o){this.battle=t;this.view=o;this.element.hidden=!0}battle;view;element=m("div","garage panel");#t=[];#e=m("div","");#o;#n=!1;get shown(){
return!this.element.hidden}toggle(){this.#n=!this.#n}choose(t){!this.#t[t]||this.#t[t].hidden||(this.battle.controls.command("choose",{vehicle:t}),this.#n=!1)}get chosen(){
let[t]=this.view.having("spawner.chosen");return t?.kind.traits.spawner?.units[t.get("spawner.chosen")-1]}update(t){let{catalog:o}=this.battle,n=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=n.length<2||!(this.#n||t),!this.shown)return;this.#t.length===0&&(this.#t=n.map((s,a)=>Fr(
a,Ko(s,o),s,()=>this.choose(a))),this.element.append(m("span","caption","Your next vehicle"),m("div","cards",...this.#t),this.#e));let i=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[s,a]of this.#t.entries())a.hidden=!!(i>>s&1);let r=n.indexOf(this.chosen??"");if(r!==this.#o){this.#o=r;for(let[
s,a]of this.#t.entries())a.ariaPressed=String(s===r);this.#e.replaceChildren(this.chosen?Br(this.chosen,n,o):"")}}};var jr=class{constructor(t,o){this.battle=t;this.builder=o}battle;builder;element=m("div","shop panel");#t=m("b","");#e=m("span","");#o=[];update(t){let{purse:o,
offers:n,offer:i,full:r}=this.builder;if(this.element.hidden=!t||n.length===0,!o||this.element.hidden)return;this.#o.length===0&&this.#n();let[s,a]=[o.get("buil\
der.funds"),o.get("builder.standing")],c=o.kind.traits.builder?.limit??0;S(this.#t,String(s)),S(this.#e,`${a} of ${c} built`);for(let[l,d]of this.#o.entries())d.
ariaPressed!==String(l===i)&&(d.ariaPressed=String(l===i)),d.classList.toggle("dear",s<(n[l]?.cost??0)||r)}#n(){this.#o=this.builder.offers.map(({kind:o,cost:n},i)=>{
let r=Fr(i,Ko(o,this.battle.catalog),o,()=>this.builder.toggle(i));return r.append(m("b","cost",String(n))),r});let t=m("div","purse",m("span","caption","Funds"),
this.#t,this.#e);this.element.append(t,m("div","cards",...this.#o))}};var _r=class{constructor(t){this.orders=t}orders;element=m("div","squad");#t=[];update(){let{own:t,selected:o}=this.orders,n=t.some(({entity:i})=>!i.get("contro\
ls.driven"))?t:[];(n.length!==this.#t.length||n.some((i,r)=>i!==this.#t[r]?.piece))&&this.#e(n);for(let{piece:i,row:r,task:s,bar:a}of this.#t){let[c,l]=[Vn(i.entity),
i.entity.get("controls.driven")];S(s,c!=="free"?c??"":l?"you":"on its own"),et(a,Rt(i.entity)),r.classList.toggle("selected",o.includes(i))}}#e(t){this.#t=t.map(
o=>{let[n,i]=[m("span",""),m("div","bar")],r=z("panel",()=>this.orders.select(o.entity),C(o.entity.kind.name),n,i);return{piece:o,row:r,task:n,bar:i}}),this.element.
replaceChildren(...this.#t.map(({row:o})=>o))}};var Dd=({units:e})=>e.own?.guns[0]?.mount.weapon.charge,Nr=e=>(t,{kinds:o})=>o.some(({traits:n})=>n.controls&&n[e]),[ga,Gd,Ud,dp]=[Nr("walker"),Nr("weapons"),Nr(
"arsenal"),Nr("orders")],Hr=({orders:e})=>e.own.length>1,ao=({builder:e})=>e.offer!==void 0,fp=[["W A S D","drive",(...e)=>!ga(...e)],["W A S D","walk",ga],["Q \
E","slide sideways",({units:e})=>e.own?.traits.hover?.strafe],["Space","brake",(...e)=>!ga(...e)],["Click","fire",(e,t)=>(Gd(e,t)||Ud(e,t))&&!Dd(e)&&!ao(e)],["D\
igits, wheel","choose a weapon",Ud],["Hold click","charge, release to fire",e=>Dd(e)&&!ao(e)],["F","second weapon",({units:e})=>e.own?.guns.some(({mount:t})=>t.
trigger==="alt_fire")],["R","reload",Gd],["Right click","order: move or attack",(e,t)=>dp(e,t)&&!ao(e)],["X","order: stop",Hr],["Z","order: as you were",Hr],["S\
hift drag","select units",Hr],["C","drive another unit",Hr],["Digits","build",e=>e.builder.offers.length>0&&!ao(e)],["Click","place",ao],["Wheel","turn it",ao],
["Esc","put it back",ao],["V","change vehicle",(e,{kinds:t})=>t.some(({traits:o})=>(o.spawner?.units.length??0)>1)],["G","beacon",(e,{kinds:t})=>t.some(({traits:o})=>o.
beacon)]];function Kd(e,t){let{abilities:o}=t;return[...fp.filter(([i,,r])=>!o.has(`Key${i}`)&&(!r||r(t,e))).map(([i,r])=>[i,r]),...o.tips]}var Yd=()=>({name:m("span","caption"),value:m("b",""),bar:m("div","bar")}),Wr=class{constructor(t,o){this.view=t;this.sounds=o;t.on("event",({name:n,values:{slot:i=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[n];r&&this.#e[i]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=m("div","vitals pan\
el");#t=Yd();#e=[];#o;update(t){if(this.element.hidden=!t||!t.traits.health&&t.guns.length===0,!!t){t!==this.#o&&this.#n(t),S(this.#t.value,String(t.entity.get(
"health.points"))),et(this.#t.bar,t.health),this.#t.bar.dataset.state=t.health<.35?"low":"sound";for(let{mount:o,name:n,value:i,bar:r}of this.#e){let{ammo:s,state:a,
progress:c}=fr(this.view,t.entity,o),{magazine:l,burst:d}=o.weapon,f=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),r.dataset.state=a,S(n,f?a:`${C(o.name)}${o.trigger==="alt_fire"?" (F)":""}`),S(i,`${Math.ceil(s/d)} / ${Math.ceil(l/d)}`),et(r,f?c:s/l)}}}#n(t){this.#o=
t,this.#e=t.guns.map(({mount:o})=>({...Yd(),mount:o})),S(this.#t.name,C(t.entity.kind.name));for(let{mount:o,value:n,bar:i}of this.#e)n.className="ammo",i.style.
setProperty("--rounds",String(Math.ceil(o.weapon.magazine/o.weapon.burst)));this.element.replaceChildren(...[this.#t,...this.#e].flatMap(({name:o,value:n,bar:i})=>[
o,n,i]))}};var Vr=class{constructor({battle:t,view:o,panels:n},i,r){this.stage=i;this.garage=new Ir(t,o),this.help=new Le(()=>Kd(t,i)),this.arsenal=new Vo(t,o),this.#t=new Go(
t,o),this.#e=new $r(t,o,i.abilities),this.#o=new Wr(o,r),this.#n=new _r(i.orders),this.#i=new jr(t,i.builder);let s=[this.#t.element,this.#e.element,this.#n.element,
this.#r],a=m("div","corner",...s,this.#o.element);Nt(t)&&n.append(this.help.element,a,this.arsenal.element,this.#i.element,this.garage.element)}stage;garage;help;arsenal;#t;#e;#o;#n;#i;#r=m(
"p","next panel");update(){let{own:t}=this.stage.units;this.garage.update(!t),this.help.update(),this.#o.update(t),this.arsenal.update(t?.entity),this.#t.update(
t?.entity),this.#e.update(),this.#n.update(),this.#i.update(!this.garage.shown);let{chosen:o}=this.garage;this.#r.hidden=!t||!o||[t,...this.stage.orders.own].some(
({entity:n})=>n.kind.name===o),S(this.#r,`Next: ${C(o??"")}`)}};var ya={drawBackdrop:yd,portraitOf:Ko,factsOf:Br,measuresOf:zr,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(e){let t=new yr(e.sound),o=new Rr(e,t),n=new Vr(e,o,t);return{bindings:bd(
e,o,n),frame(i){o.update(i),o.draw(i),n.update()}}}};var mp=new Map([["tanks",ya],["goblins",Fl],["cards",dl]]),Dt=(e="")=>mp.get(e)??ya;var Jd=860,hp=170,up=matchMedia("(prefers-reduced-motion: reduce)"),Dr=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;subject;#t=0;#e={
x:0,y:0};fit(){let[t,o]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],n=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*o)))),[i,r]=[Math.
ceil(t*n),Math.ceil(o*n)];(i!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:i,height:r}),this.scale=Math.max(.5,Math.round(Math.
sqrt(i*r)/Jd*this.zoom*32)/32)}get bounds(){let[t,o]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.
y-o,bottom:this.y+o}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.
scale)}}lead(t,o,n,i,r){let{left:s,top:a}=this.bounds,c=(l,d,f)=>{let h=Math.min(f/2,this[l]-d-hp);return T(this.subject?.[l]??t[l]+(o[l]-this[l])*n,h,f-h)};this.#o(
{x:c("x",s,i.width),y:c("y",a,i.height)},r)}#o(t,o){let n=q(this,t)>Jd?1:Tt(7,o);this.x=Z(this.x,t.x,n),this.y=Z(this.y,t.y,n),this.#t*=1-Tt(9,o),this.#e={x:H(-1,
1)*this.#t,y:H(-1,1)*this.#t}}shake(t){up.matches||(this.#t=T(t,this.#t,6))}shows(t,o=0){let{left:n,right:i,top:r,bottom:s}=this.bounds;return t.x>n-o&&t.x<i+o&&
t.y>r-o&&t.y<s+o}toMap(t){let{left:o,right:n,top:i,bottom:r}=this.bounds;return{x:Z(o,n,t.x/innerWidth),y:Z(i,r,t.y/innerHeight)}}frame(t){let{x:o,y:n}=this.origin;
t.setTransform(this.scale,0,0,this.scale,o,n)}};var tt=new Dr(b("field")),Qd;function Dn(e=Qd){if(Qd=e,b("title").hidden&&b("hub").hidden)return;let t=Dt(e?.name??qc());tt.zoom=t.zoom??1,t.drawBackdrop(tt,e?.
kinds??{})}addEventListener("resize",()=>Dn());var pp=100,Qo=class{constructor(t,o,n){this.client=t;this.list=o;this.signal=n;n.addEventListener("abort",()=>o.replaceChildren())}client;list;signal;hear({channel:t,
from:o,text:n}){let i=o.id===this.client.welcome?.player.id,r=t==="team"?m("span","caption","Team "):"";this.#t(m("li",`${t}${i?" own":""}`,r,Ct(o)," ",m("bdi",
"",n)))}async say(t,o){let n=o.value.trim();o.value="";try{if([...n].length>bo.chat)throw new Et(`a line may have at most ${bo.chat} characters`);n&&await this.
client.request("say",{channel:t,text:n})}catch(i){o.value||=n,this.#t(m("li","refusal",ae(i)))}}#t(t){if(this.signal.aborted)return;let{list:o}=this,n=o.scrollHeight-
o.scrollTop-o.clientHeight<30;o.append(t),o.childElementCount>pp&&o.firstElementChild?.remove(),n&&(o.scrollTop=o.scrollHeight)}};var St=(e,t="")=>m("header","heading",m("h3","",e),m("p","faint",t));function Gr(e,t,o=""){return Object.assign(t,{disabled:e,title:e?o:""})}function co(e){let t=m(
"div","stack"),o=async()=>{t.replaceChildren(m("p","faint loading","Loading\u2026"));try{t.replaceChildren(...await e())}catch(n){t.replaceChildren(m("p","refus\
al",ae(n)),z("small",o,"Try again"))}};return o(),t}var Gn=class{constructor(t){this.titles=t;let o=m("thead","",this.#e("th","",t.map(n=>n.replace(/^#/,""))));
this.element=m("div","panel list",m("table","",o,this.#t))}titles;element;#t=m("tbody","");add(t,o=""){this.#t.append(this.#e("td",o,t))}#e(t,o,n){let i=r=>this.
titles[r]?.startsWith("#")?"number":"";return m("tr",o,...n.map((r,s)=>m(t,i(s),r)))}};function Ur(e,t,o){return co(async()=>{let n=new Gn(e),i,r=async()=>{let a;
do({rows:a,next:i}=await o(i));while(a.length===0&&i);for(let c of a)n.add(c);return s.hidden=!i,a.length},s=rt("small",r,"Show older");return await r()>0?[n.element,
s]:[m("p","faint",t)]})}var ba={name:"account",title:"Account",open:e=>[co(async()=>{let t=await mn(location.href);return[e.live("stack",()=>[...gp(e,t),yp(e),bp(e)])]})]},Kr=(e,t,...o)=>m(
"section","panel box",St(e,t),...o);function gp({client:e,profile:t},o){let n=a=>t.methods?.includes(a),i=async a=>{let c=await ki(a,"link");c&&(await e.request(
"link",c),At("You can now sign in to this account from anywhere."))},r=o.filter(({name:a,start:c})=>c&&!n(a)).map(a=>rt("secondary provider",()=>i(a),`Continue \
with ${a.title}`));if(!n("password")&&o.some(({name:a})=>a==="password")){let a=async({name:c="",password:l=""})=>{await e.request("link",{method:"password",name:c,
password:l}),At("You can now sign in with this name and password.")};r.unshift(Jt({id:"link",label:"Register"},a,xo(t.name),yn("Password")))}let s=[];if(r.length>
0&&t.guest?s.push(Kr("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that you own.",...r)):r.length>0&&s.push(Kr("\
Add a way to sign in","",...r)),n("password")){let a=async({old:l="",password:d=""})=>{await e.request("change_password",{old:l,new:d}),At("Your password is cha\
nged.")},c=[mi("Present password","old"),yn("New password")];s.push(Kr("Password","Changing it signs out your other devices.",Jt({id:"change-password",label:"Ch\
ange"},a,...c)))}return s}function yp({client:e,profile:t}){let o=async({name:i=""})=>At(`You are now ${(await e.request("rename",{name:i})).name}.`),n=t.methods?.
includes("password")?"It is also the name that you sign in with.":"What other players see.";return Kr("Name",n,Jt({id:"rename",label:"Rename"},o,xo(t.name)))}function bp({
client:e,profile:t,host:o}){let{session:n}=o,i=()=>t.guest?_s(t.name,()=>n.signOut()):n.signOut(),r=async()=>{await e.request("sign_out_everywhere"),At("Your ot\
her devices are signed out.")},s=Object.assign(z("secondary",i,"Sign out"),{id:"sign-out"}),a=t.guest?Object.assign(z("secondary",()=>n.switchPlayer(),"Switch p\
layer"),{id:"switch-player"}):rt("secondary",r,"Sign out other devices");return m("div","actions",s,a)}var Xo=new D("wish"),Un=new D("awaits-seat");async function Ve(e,t){Xo.value=t,t.way==="queue"?await e.request("queue",{game:t.game,mode:t.mode}):t.way==="attem\
pt"?await e.request("attempt",{game:t.game,quest:t.quest}):(Un.value=!0,kt("joining"),e.play(t.game,t.mode,t))}var Xd={name:"arena",title:"Arena",suits:({quests:e})=>!!e?.length,open:e=>[e.live("stack",()=>wp(e))]},wa=({career:e},t)=>(e.quests?.[t]?.completed??0)>0;function wp(e){
let t=e.economy.quests??[],o=t.filter(({name:i})=>wa(e,i)).length,n=m("div","bar progress");return et(n,o/t.length),[St("Arena",`Set battles against bots. You h\
ave completed ${o} of ${t.length}.`),n,m("div","wares",...t.map(i=>vp(e,i)))]}function vp(e,t){let o=e.career.quests?.[t.name],n=(t.needs??[]).filter(l=>!wa(e,l)).
map(l=>`\u201C${e.questTitle(l)}\u201D`),i=wa(e,t.name),r=[...t.win?[m("li","","Win the battle")]:[],...(t.goals??[]).map(l=>kp(l,o))],s=()=>Ve(e.client,{way:"a\
ttempt",game:e.game.name,quest:t.name}),a=i?m("span","tag gain","Completed"):o?m("span","tag",Bt(o.attempts,"attempt")):"",c=m("article",`panel ware quest${n.length>
0?" locked":""}`,m("header","",m("div","",m("b","",t.title),m("p","caption",e.modeTitle(t.mode))),a),m("div","stack tight",m("p","faint",t.story),m("ul","",...r)),
m("footer","",m("span","",...i?[lt(t.repeat)]:xp(e,t)),n.length>0?m("span","faint",`After ${n.join(" and ")}`):rt("small bright",s,i?"Again":"Start")));return c.
dataset.quest=t.name,c}function xp(e,t){let o=e.item(t.item);if(o&&e.levelOf(o)===0)return[lt(t.reward),` and ${o.title}`];if(!o?.price||o.starter)return[lt(t.reward)];
let n=m("span","faint",` with the price of ${o.title}, which you own`);return[lt(t.reward+o.price),n]}function kp({statistic:e,at_least:t,at_most:o},n){let i=[t?
`at least ${t}`:"",o===void 0?"":`at most ${o}`],r=n?.last?.[e],s=r!==void 0&&r>=(t??0)&&r<=(o??r),a=r===void 0?"":m("span",s?"gain":"loss",` \xB7 last time ${r}`);
return m("li","",`${C(e)}: ${i.filter(Boolean).join(", ")}`,a)}var Kn=(e,t,o)=>m("div","",m("span","caption",e),m("b","",t),m("span","faint",o)),Yn=e=>m("span",e<0?"loss":"gain",uc(e));function Zd(e,t={}){if(e.unpaid==="pri\
vate")return[Zo(ef)];let{amount:o,earnings:n=[],balance:i,quest:r,item:s}=e,a=n.map(l=>`${C(l.for)} ${l.amount}`).join(" \xB7 "),c=[Kn("Earned",lt(o),a),Kn("Bal\
ance",lt(i),"")];return e.rated&&c.push(Kn("New rating",String(e.rating),Yn(e.rating_change??0))),r&&c.push(Kn("Quest",e.completed?"Completed":"Not completed",t.
quest??"")),s&&c.push(Kn("Prize",t.item??C(s),"")),e.unpaid&&c.push(Zo(Mp(e))),e.spared&&c.push(Zo("A server fault kept your side from playing, so this costs yo\
u no rating.")),c}var tf="Giving up earns nothing.",ef="A private battle pays nothing and changes no rating.",Zo=e=>m("p","unpaid",e);function Mp({unpaid:e,seconds:t,
least_seconds:o=0}){let n=pn(o),i=pn(Math.min(t,o-1));return{forfeit:tf,left:"You left before the end, which earns nothing and costs nothing.",no_opponent:"With\
 bots off, a battle pays only if another person plays against you.",short_battle:`This battle was too short to pay. It must last at least ${n}.`,short_stay:`You\
 played for ${i}, and it takes at least ${n} to be paid.`,idle:"You pressed no key and gave no order, so this battle pays nothing.",no_reward:"This mode pays no\
thing for this outcome.",wallet_full:"Your wallet is full, so it could not take all that you earned."}[e??""]??"This battle pays nothing."}function of({reason:e,
result:t},o=!1){return o?[Zo(ef)]:e==="forfeited"?[Zo(tf)]:t?[]:[Zo("A battle that is stopped pays nothing and changes no rating.")]}var nf={name:"bank",title:"Bank",suits:({daily_grant:e,rewards:t,items:o,quests:n})=>!!(e||t?.length||o?.length||n?.length),open:e=>[...e.economy.daily_grant>0?
[St("Bank"),Pp(e)]:[],St("Ledger","Everything that has changed your balance."),e.live("",()=>[Tp(e)])]};function Pp(e){let{client:t,game:o,economy:n,signal:i}=e,
r=Object.assign(rt("primary",()=>t.request("bank",{game:o.name}),"Claim"),{id:"claim"}),s=m("span","faint"),a=()=>{let d=e.career.next_grant-Date.now()/1e3;r.hidden=
d>0,S(s,d>0?`Claimed. The next is due in ${Ke(d)}.`:"Yours to take, once a day.")};a(),t.on("profile",a,i);let c=setInterval(a,1e3);i.addEventListener("abort",()=>clearInterval(
c));let l=m("div","",m("span","caption","Daily grant"),m("b","",lt(n.daily_grant)),s);return m("div","panel figures grant",l,r)}function Tp(e){return Ur(["When",
"What","#Amount","#Balance"],"Nothing yet.",async t=>{let{lines:o,next:n}=await e.client.request("ledger",{before:t});return{rows:(o??[]).map(r=>[di(r.time),Op(
e,r),Yn(r.amount),lt(r.balance)]),next:n}})}function Sp(e,{game:t,mode:o,quest:n}){let i=t===e.game.name;return n?`Quest: ${i?e.questTitle(n):C(n)}`:o?`Battle: ${e.
client.welcome?.games?.find(({name:s})=>s===t)?.modes?.find(({name:s})=>s===o)?.title??C(o)}`:"Battle"}function Op(e,t){let{kind:o,detail:n=""}=t;if(o==="bank")
return"Daily grant";if(o==="battle")return Sp(e,t);if(o!=="buy"&&o!=="upgrade")return n?`${C(o)}: ${n}`:C(o);let[i,r=""]=n.split("/"),s=i===e.game.name&&e.item(
r)?.title||C(r);return`${o==="buy"?"Bought":"Upgraded"}: ${s}`}var rf={mouse:6,touch:24},xa=({target:e})=>e instanceof Element?e.closest("button, a"):null,sf=e=>xa(e)?.hasAttribute("data-repeatable")??!1;function lo(e){return e.
toggleAttribute("data-repeatable",!0),e}function va(e){e.preventDefault(),e.stopImmediatePropagation()}function af(){let e,t=!1,o=!1,n=!1,i=c=>{c.button===0&&(t=
e!==void 0&&Cp(e.press,c),o=e?.onControl??!1,n=sf(c)&&(e?.onRepeatable??!1),e={press:c,onControl:xa(c)!==null,onRepeatable:sf(c)})},r=c=>{c.button===0&&(t||=c.detail>
1,t&&!n&&o&&va(c))},s=c=>{t&&!n&&c.detail>0&&xa(c)&&va(c)},a=c=>{c.key==="Enter"&&c.repeat&&va(c)};addEventListener("pointerdown",i,{capture:!0}),addEventListener(
"mousedown",r,{capture:!0}),addEventListener("click",s,{capture:!0}),addEventListener("keydown",a,{capture:!0})}function Cp(e,t){return Math.hypot(t.clientX-e.clientX,
t.clientY-e.clientY)<=(t.pointerType==="touch"?rf.touch:rf.mouse)&&t.timeStamp-e.timeStamp<500}var cf=e=>e.toLocaleString("en",{maximumFractionDigits:e<10?1:0});function Jn(e,t,{about:o,next:n,controls:i}){let r=f=>e.skin.measuresOf(f,e.kinds),s=e.items.map(
({levels:f})=>r(f.at(-1)?.kind??"")),a=n?r(n):{},c=Object.entries(r(e.kindOf(t))).flatMap(([f,h])=>{let u=m("div","bar");et(u,h/Math.max(1,h,...s.map(L=>L[f]??0)));
let[p,x]=[cf(h),cf(a[f]??h)];return[m("span","caption",f),u,m("span","",p,m("span","gain",p===x?"":` \u2192 ${x}`))]}),l=m("header","",e.portraitOf(t),m("div","",
m("b","",t.title),o)),d=m("article","panel ware",l,m("div","measures",...c),m("footer","",...i));return d.dataset.item=t.name,d}var Qn=e=>e.sumUpDeck?"deck":"loadout",ka=(e,t)=>e.filter(o=>o===t).length;function lf(e,t,{max:o,copies:n},i="loadout"){return ka(e,t)>=n?n===1?`It is in your ${i}`:
`At most ${n} of a kind`:e.length>=o?`Your ${i} is full`:void 0}var Ma=(e,t)=>e.filter((o,n)=>n!==t),df=(e,t)=>[...e.slice(t,t+1),...Ma(e,t)];function Yr(e,t,o,n){let i={game:e.game.name,item:o.name,key:cn()},r=t==="buy"?"Buy ":"Upgrade ",s=rt(`small bright ${t}`,()=>e.client.request(t,i),r,lt(n)),a=n-
e.profile.balance;return Gr(a>0,s,`You need ${a} more`)}var ff={name:"headquarters",title:"Headquarters",suits:({items:e})=>!!e?.length,open:e=>[new Pa(e).element]},Pa=class{constructor(t){this.visit=t;this.element=t.
live("stack",()=>this.#n())}visit;element;#t;get#e(){return this.#t??this.visit.career.loadout??[]}async#o(t){let{client:o,game:n,economy:i}=this.visit;if(this.#t=
t,this.element.replaceChildren(...this.#n()),!(t.length<i.loadout.min))try{await o.request("equip",{game:n.name,loadout:t})}catch(r){Lt(r),this.#t===t&&(this.#t=
void 0),this.element.replaceChildren(...this.#n())}}#n(){let{visit:t}=this;JSON.stringify(this.#t)===JSON.stringify(t.career.loadout)&&(this.#t=void 0);let{min:o,
max:n}=t.economy.loadout,{length:i}=this.#e,r=Qn(t.skin),s=this.#e.flatMap(f=>t.item(f)??[]).map(f=>t.kindOf(f)),a=t.items.filter(f=>t.levelOf(f)>0),c=["You tak\
e these into battle.",t.skin.sumUpDeck?.(s,t.kinds),i>=n&&a.length>i&&"Remove one to make room for another.",this.#t&&"Saving\u2026"],l=i<o?m("span","loss",`Add\
 ${o-i} more. Until then you keep the ${r} that you had.`):c.filter(Boolean).join(" "),d=Array.from({length:n},(f,h)=>this.#i(h));return[St(`${C(r)} \xB7 ${i} o\
f ${n}`,l),Object.assign(m("div","cards slots",...d),{id:"loadout"}),St("What you own",`An upgrade counts in every battle that takes ${r}s.`),m("div","wares",...a.
map(f=>this.#r(f)))]}#i(t){let o=this.#e,n=this.visit.item(o[t]);if(!n)return m("div","card vacant");let i=z("small remove",()=>this.#o(Ma(o,t)),"\xD7");Object.
assign(i,{title:"Remove",ariaLabel:`Remove ${n.title}`});let r=this.visit.skin.sumUpDeck?"":t===0?m("span","tag","First"):z("small lead",()=>this.#o(df(o,t)),"P\
ut first"),s=m("div","card still",this.visit.portraitOf(n),n.title,r,i);return s.dataset.item=n.name,s}#r(t){let{visit:o}=this,[n,i,r]=[this.#e,o.economy.loadout,
o.levelOf(t)],s=t.levels[r],a=ka(n,t.name),c=i.copies>1?`Add \xB7 ${a} of ${i.copies}`:a?"Equipped":"Equip",l=lf(n,t.name,i,Qn(o.skin)),d=z("small equip",()=>this.#o(
[...n,t.name]),c),f=Gr(!!l,i.copies>1?lo(d):d,l),h=s?Yr(o,"upgrade",t,s.price):m("span","faint",r>1?"Top level":""),u=t.levels.length>1?m("p","caption",`Level ${r}\
 of ${t.levels.length}`):"",p=m("div","",u,m("p","faint",t.description));return Jn(o,t,{about:p,next:s?.kind,controls:[f,h]})}};var Jr=["kills","deaths","damage"],mf="record.";function tn(e){let t=[],o=[];for(let n of e.entities.values()){n.has("score.points")&&(t[n.team]=n.get("score.po\
ints"));let i=[...n.kind.slots.keys()].filter(r=>r.startsWith(mf));i.length!==0&&(o[n.seat]=Object.fromEntries(i.map(r=>[r.slice(mf.length),n.get(r)])))}return{
scores:t,seats:o}}var Xn=(e,t)=>1+(e??[]).filter(o=>o>(e?.[t]??0)).length,Ta=(e,t,o)=>m("tr",t,...o.map(n=>m(e,"",n)));function Qr(e,{scores:t,seats:o,titles:n=[]}){
let i=Ep(o),r=(f,h="")=>o?.[f]?.[h]??0,s=e.scene.parameters?.bots!=="off"&&!e.scene.absence?.lapse_days,a=Array.from({length:e.scene.seats},(f,h)=>h).filter(f=>s||
e.roster.has(f)||r(f,"deaths")>0).sort((f,h)=>r(h,i[0])-r(f,i[0])),c=f=>{let h=e.roster.get(f),u=h?.forfeited||r(f,"forfeited")?" (gave up)":h?.away?" (away)":"";
return gt(e,f)+u},l=[...i.map(C),...n.length>0?["Titles"]:[]],d=(f,...h)=>{let u=n.filter(L=>L.seat===f).map(({title:L,description:B})=>Object.assign(m("span","\
tag",L),{title:B??""})),p=i.map(L=>String(r(f,L))),x=f===e.seat?"own":e.roster.has(f)?"":"bot";return Ta("td",x,[...h,...p,...n.length>0?[m("div","titles",...u)]:
[]])};if(ie(e.scene)){let f=u=>t?.[u]??0,h=a.sort((u,p)=>f(p)-f(u)).map(u=>{let p=ee(m("b","place",String(Xn(t,u))),So(e,u));return d(u,m("span","",p,c(u)),m("b",
"",String(f(u))))});return[m("table","everyone",Ta("th","",["Player","Score",...l]),...h)]}return Ze(e).map(f=>{let h=a.filter(x=>e.teamOf(x)===f).map(x=>d(x,c(
x))),u=m("caption","",re(e,f),m("b","",String(t?.[f]??0))),p=m("table","",u,Ta("th","",["Player",...l]),...h);return ee(p,pt(e,f))})}function Ep(e){let t=new Set(
e?.flatMap(n=>Object.keys(n??{})));t.delete("forfeited");let o=n=>Jr.includes(n)?Jr.indexOf(n):Jr.length;return[...t].filter(n=>Jr.includes(n)||e?.some(i=>i?.[n])).
sort((n,i)=>o(n)-o(i))}function hf(e,{titles:t=[]}){return t.filter(({seat:o})=>o===e.seat).map(({title:o,description:n=""})=>m("div","panel",m("b","",o),n))}function uf(e,t,{standing:o,reward:n,titles:i,isPrivate:r}){let{result:s,reason:a,message:c}=t,l=a==="forfeited"?"Surrendered":"Battle stopped",d=n?.outcome==="\
late"?"Battle over":s?Ap(e,s):l;S(b("verdict"),d),b("verdict").dataset.verdict=d,S(b("verdict-detail"),c?Yt(c):s?Lp(e,s):""),S(b("verdict-explanation"),s?.explanation??
""),b("verdict-explanation").hidden=!s?.explanation,b("replay").hidden=a!=="finished"&&a!=="stopped",b("replay").onclick=()=>gf(e.id),b("honours").replaceChildren(
...s?hf(e,s):[]);let f=s??o;b("results").replaceChildren(...f?Qr(e,f):[]),b("results").hidden=!f,b("reward").replaceChildren(...n?Zd(n,i):of(t,r)),kt("result")}
function Ap(e,{winner:t,tied:o,scores:n}){if(ut(e))return t<0?"Draw":"Battle over";if(t===e.team)return"Victory";if(t<0&&(o?.includes(e.team)??!0))return"Draw";
let i=Xn(n,e.team);return ie(e.scene)&&i>1?`${li(i)} place`:"Defeat"}function Lp(e,{winner:t,tied:o}){if(o)return`${new Intl.ListFormat("en").format(o.map(i=>re(
e,i)))} tie for first`;if(t<0)return"";let n=ie(e.scene)?"wins":`${t<e.scene.teams?"hold":"take"} the field`;return`${re(e,t)} ${n}`}function se(e,t,...o){S(b("\
problem"),e),S(b("problem-detail"),t),b("remedies").replaceChildren(...o.map(([n,i],r)=>z(r?"secondary":"primary",()=>i(),n))),kt("problem")}function pf(e,t,o){
let{code:n,reason:i,refusal:r}=e;if(n===Kt.wrongProtocol)se("This page is out of date","The server runs another version.",["Reload",()=>location.reload()]);else if(n===
Kt.replaced)se("Playing elsewhere","Another window or device took over this player.",["Play here",t],["Play as somebody else",o]);else if(n===Kt.banned){let s=Es(
r?.message??i,r?.retry_after);se("This account is banned",s,["Try again",t],["Use another account",o])}else if(n===Kt.kicked)se("Removed by an operator",i,["Com\
e back",t]);else if(r){let s=r.code==="unavailable"?"The server is busy":"Not signed in";se(s,wo(r),["Try again",t])}else se("Connection lost",Ye(e),["Reconnect",
t])}var Sa=Te("link");function Oa(e){let t=new URLSearchParams(e.split("#")[1]),o=t.get("team")?.match(/^\d{1,4}$/)?.[0];return{code:t.get("join")??e.trim(),team:o?
Number(o):void 0}}function yf(){location.hash.startsWith("#join=")&&(Sa.value=Oa(location.hash),history.replaceState(null,"",location.pathname+location.search))}
yf();addEventListener("hashchange",yf);function bf(e,t){let o=()=>{let[n,{standing:i}]=[Sa.value,e];!n||!i||(Sa.value=void 0,i.code?.toLowerCase()!==n.code.toLowerCase()&&
e.request("enter",n).catch(Lt))};e.on("standing",o),addEventListener("hashchange",o,{signal:t})}function Zr(e,t){let o=`${location.origin}${location.pathname}${location.
search}#join=${e}`,n=[Xr("Into the smallest team",o)];t&&t.scene.teams>1&&n.push(Xr("Into your team",`${o}&team=${t.team}`));let i=m("p","","Whoever opens a lin\
k takes a seat. The battle's code is ",m("b","",e),".");gn("Invite to this battle",i,...n,m("div","actions",z("secondary",ne,"Done")))}function Xr(e,t){let o=_t(
{value:t,readOnly:!0,onfocus:()=>o.select()}),n=rt("secondary",async()=>{try{await navigator.clipboard.writeText(t)}catch{if(o.select(),!document.execCommand("c\
opy"))throw new Et("copy the selected link yourself")}n.replaceChildren("Copied")},"Copy");return m("div","form",m("label","field",m("span","caption",e),o),n)}var Ca=[25,50,100,200,400,800],wf=5,qp=250,Rp="Drag or WASD: look round \xB7 Click a unit: follow \xB7 Wheel: zoom \xB7 Tab: scores";function Ea(e,t,o){return Object.
assign(document.createElement(e),{id:t,ariaLabel:o})}var ts=class{constructor(t,o,n,i){this.viewer=t;this.director=o;let{leave:r,linkTo:s}=n,a=z("small replay",
()=>this.#T(s?.(t.showing?.battle??"")??""),"Share");a.hidden=!s,this.#n.append(...Ca.map(c=>new Option(`${c/100}\xD7`,String(c)))),this.#a=m("div","panel",m("d\
iv","replay",this.#t,this.#o,this.#e,this.#n),m("div","",m("b","live","Live"),this.#i,this.#r,a,m("small","",Rp))),this.#a.id="watch-bar",b("hud").append(this.#a,
this.#s);for(let c of["share","surrender"])b(c).hidden=!0;Object.assign(b("leave"),{hidden:!r,onclick:r??null}),this.#h(i),t.on("showing",c=>this.#M(c)),t.on("r\
oster",()=>this.#v()),t.on("refused",()=>{this.#c=void 0}),t.on("paused",({paused:c,message:l=""})=>this.#x(c&&"Paused",Yt(l))),t.on("ended",c=>this.#P(c,z("pri\
mary",n.replay,"Watch the replay"))),i.addEventListener("abort",()=>{clearTimeout(this.#l),ne(),this.#a.remove(),this.#s.remove(),delete b("hud").dataset.watching})}viewer;director;#t=Object.
assign(lo(z("",()=>this.#g())),{id:"watch-toggle"});#e=Object.assign(m("span",""),{id:"watch-time"});#o=Object.assign(Ea("input","watch-seek","Time"),{type:"ran\
ge"});#n=Ea("select","watch-speed","Speed");#i=Ea("select","watch-side","Watch as");#r=Object.assign(lo(z("small",()=>this.director.next())),{id:"watch-follow",
title:"Follow the next player (N)"});#s=Object.assign(m("div","panel"),{id:"watch-verdict",hidden:!0});#a;#c;#l;#f=!1;#d=!1;#m="";get wantsScoreboard(){return this.#d||
this.#s.classList.contains("final")}update(t){let{showing:o,battle:n}=this.viewer;if(!o||!n)return;let i=this.#c??(t||o.tick),r=(a=0)=>oe(Math.floor((a-(o.first??
0))*n.scene.tick_ms/1e3));this.#f||(this.#o.valueAsNumber=i),S(this.#e,`${r(i)} / ${r(o.last)}`);let{followed:s}=this.director;S(this.#r,s?`Following ${s}`:"Fre\
e camera")}#h(t){let{viewer:o}=this;this.#o.oninput=()=>this.#w(this.#o.valueAsNumber),this.#o.onpointerdown=this.#o.onlostpointercapture=({type:i})=>{this.#f=i===
"pointerdown"},this.#n.onchange=()=>o.cue({speed:Number(this.#n.value)}),this.#i.onchange=()=>o.cue(JSON.parse(this.#i.value));for(let i of["change","pointerup"])
this.#a.addEventListener(i,({target:r})=>{r instanceof HTMLElement&&(i==="change"||r.tagName!=="SELECT")&&r.blur()});addEventListener("keydown",i=>this.#p(i),{signal:t});
let n=()=>{this.#d=!1};for(let i of["keyup","blur"])addEventListener(i,n,{signal:t})}#p(t){let n={Space:()=>t.repeat||this.#g(),ArrowLeft:()=>this.#y(-wf),ArrowRight:()=>this.#y(
wf),ArrowUp:()=>t.repeat||this.#b(1),ArrowDown:()=>t.repeat||this.#b(-1),KeyN:()=>this.director.next(),Tab:()=>{this.#d=!0}}[t.code];!n||t.target!==document.body||
t.ctrlKey||t.metaKey||t.altKey||(t.preventDefault(),n())}get#u(){return this.viewer.showing?.live?void 0:this.viewer.showing}#g(){let t=this.#u;t&&this.viewer.cue(
{paused:!t.paused,...t.tick===t.last&&{tick:t.first}})}#b(t){let o=this.#u&&Ca[Ca.indexOf(this.#u.speed)+t];o&&this.viewer.cue({speed:o})}#y(t){let o=this.viewer.
battle?.scene.tick_ms;!this.#u||!o||(this.#o.valueAsNumber+=Math.round(t*1e3/o),this.#w(this.#o.valueAsNumber))}#w(t){this.#c=t,!this.#l&&(this.viewer.cue({tick:t}),
this.#l=setTimeout(()=>{this.#l=void 0,this.#c!==void 0&&this.#c!==t&&this.#w(this.#c)},qp))}#M(t){let{live:o,first:n,last:i,tick:r,paused:s,speed:a,seat:c,ending:l}=t;
r===this.#c&&(this.#c=void 0),b("hud").dataset.watching=`${o?"live":"replay"} ${c<0?"team":"seat"}`,Object.assign(this.#o,{min:n??0,max:i??0}),this.#t.ariaLabel=
this.#t.title=this.#t.dataset.does=s?"Play":"Pause",this.#n.value=String(a),this.#v(),l&&r===i?this.#P(l):o||this.#x(!1)}#v(){let{showing:t,battle:o}=this.viewer;
if(!t||!o)return;let n=[...t.teams.map(i=>[vf(o,i),JSON.stringify({team:i})]),...(t.seats??[]).map(i=>[`Seat of ${gt(o,i)}`,JSON.stringify({seat:i})])];n.join()!==
this.#m&&this.#i.replaceChildren(...n.map(([i,r])=>new Option(i,r))),this.#m=n.join(),this.#i.value=JSON.stringify(t.seat<0?{team:t.team}:{seat:t.seat}),this.#i.
disabled=n.length<2}#P({result:t,message:o=""},...n){let{battle:i}=this.viewer,r=i&&t&&t.winner>=0&&`${vf(i,t.winner)} won`,s=o?Yt(o):t?.explanation??"";this.#x(
r||(t?"Draw":"Battle stopped"),s,...n),this.#s.classList.add("final")}#x(t,...o){this.#s.hidden=!t,this.#s.classList.remove("final"),this.#s.replaceChildren(m("\
b","",t||""),...o)}#T(t){gn("Share this replay",m("p","","Whoever opens the link and signs in can watch it, as any side."),Xr("Link",t),m("div","actions",z("sec\
ondary",ne,"Done")))}};function vf(e,t){if(t===Os)return"All-seeing";if(t>=e.scene.teams)return"The attackers";if(ie(e.scene))return gt(e,t);let[o,...n]=[...e.roster.
values()].filter(({seat:i})=>e.teamOf(i)===t);return`Team ${t+1}${o?` (${o.name}${n.length>0?` +${n.length}`:""})`:""}`}var xf={KeyW:{x:0,y:-1},KeyA:{x:-1,y:0},KeyS:{x:0,y:1},KeyD:{x:1,y:0}},zp=110,Bp=40,$p=4,Aa=[.5,.7,1,1.4],Fp=150,es=class{zoom=1;#t;#e;#o;#n;#i=new Set;#r;#s=0;constructor(t){
let o=(n,i)=>addEventListener(n,i,{signal:t});o("keydown",({code:n,ctrlKey:i,metaKey:r,altKey:s})=>{n in xf&&!i&&!r&&!s&&this.#i.add(n)}),o("keyup",({code:n})=>this.#i.
delete(n)),o("blur",()=>this.#i.clear()),o("pointerdown",n=>this.#d(n)),o("pointermove",n=>this.#m(n)),o("pointerup",n=>this.#h(n)),o("wheel",({deltaY:n,target:i})=>i===
tt.canvas&&this.#p(-Math.sign(n))),t.addEventListener("abort",()=>{tt.subject=void 0})}get followed(){let t=this.#o??un;return this.#t&&t>=0?gt(this.#t,t):this.#n&&
C(this.#n.kind.name)}attach(t,o){let n=this.#t;(t.team!==n?.team||t.seat!==n.seat)&&(this.#o=tt.subject=void 0),[this.#t,this.#e,this.#n]=[t,o,void 0]}update(){
let t=[...this.#i].flatMap(o=>xf[o]??[]);if(t.length>0){let o=n=>tt[n]+t.reduce((i,r)=>i+r[n]*zp,0);this.#f({x:o("x"),y:o("y")})}if(this.#o??=this.#l(),!this.#n||
this.#e?.entities.get(this.#n.id)!==this.#n){let o=this.#a.filter(({seat:n})=>n>=0&&n===this.#o);this.#n=o.find(n=>n.get("controls.driven"))??o.find(n=>n.kind.traits.
controls)??o[0]}this.#n&&(tt.subject=Ht(this.#n))}next(){let t=this.#c;this.#o=t.find(o=>o>(this.#o??un))??t[0],this.#n=void 0}get#a(){return this.#e?.having("b\
ody.x").filter(t=>!t.remembered)??[]}get#c(){return this.#a.flatMap(({seat:t})=>t<0?[]:t).sort((t,o)=>t-o)}#l(){let t=this.#t;if(!t)return;let o=({seat:i,team:r})=>Nt(
t)?i===t.seat:i>=0&&(ut(t)||r===t.team),n=this.#a.filter(i=>i.kind.traits.controls&&o(i)).map(({seat:i})=>i);return n.find(i=>t.roster.has(i))??n[0]}#f(t){[this.#o,
this.#n,tt.subject]=[un,void 0,t]}#d({target:t,offsetX:o,offsetY:n,clientX:i,clientY:r}){let[s,a]=[b("minimap"),this.#t?.terrain];t===tt.canvas&&(this.#r={from:{
x:i,y:r},moved:!1}),!(t!==s||!a)&&this.#f({x:o/s.clientWidth*a.width,y:n/s.clientHeight*a.height})}#m({clientX:t,clientY:o}){let n=this.#r;if(!n||!n.moved&&q(n.
from,{x:t,y:o})<$p)return;let[i,r]=[tt.toMap(n.from),tt.toMap({x:t,y:o})];tt.x+=i.x-r.x,tt.y+=i.y-r.y,this.#f({x:tt.x,y:tt.y}),this.#r={from:{x:t,y:o},moved:!0}}#h({
clientX:t,clientY:o}){let n=this.#r?.moved===!1;if(this.#r=void 0,!n)return;let i=s=>q(Ht(s),tt.toMap({x:t,y:o})),[r]=this.#a.sort((s,a)=>i(s)-i(a));r&&i(r)<Bp&&
([this.#o,this.#n]=[r.seat,r])}#p(t){performance.now()-this.#s<Fp||(this.#s=performance.now(),this.zoom=Aa[T(Aa.indexOf(this.zoom)+t,0,Aa.length-1)]??1)}};var Zn=.1,Ip=1;function os(e,t,o){Object.assign(window,{foglinePicture:e});let n=performance.now();function i(r){if(t.aborted)return;requestAnimationFrame(i);let s=(r-
n)/1e3;n=r,o(s>Ip?s:T(s,0,Zn),r)}kt("battle"),requestAnimationFrame(i)}var Zt=new zi,kf=Te("muted");function La(e){Zt.muted=kf.value=e,S(b("mute"),e?"Sound off":"Sound on")}La(kf.value??!1);lo(b("mute")).onclick=()=>La(!Zt.muted);addEventListener(
"keydown",e=>{!b("hud").hidden&&e.key.toLowerCase()==="m"&&!e.repeat&&La(!Zt.muted)});for(let e of["pointerdown","keydown"])addEventListener(e,()=>Zt.unlock());var jp=12,ns=class{constructor(t,o,n){this.battle=t;this.view=o;this.sound=n;o.on("tick",()=>{o.cut&&([this.#o,this.#n,this.#i]=[void 0,[],0])});let i=Array.from(
{length:t.scene.unseated_teams??0},(c,l)=>t.scene.teams+l),r=ie(t.scene)?Ze(t).slice(0,2):[...Ze(t),...i];this.#t=r.map(c=>({team:c,name:m("span","caption",re(t,
c)),value:m("b",""),bar:m("div","bar")}));let[s="",...a]=this.#t.map(({team:c,name:l,value:d,bar:f})=>ee(m("div","score",l,d,f),pt(t,c)));b("scores").replaceChildren(
s,b("clock"),...a)}battle;view;sound;#t;#e="";#o;#n=[];#i=0;#r=Number.NEGATIVE_INFINITY;update(){let{view:t}=this,[[o],[n]]=[t.having("match.ends_at"),t.having(
"waves.wave")],[i,r]=[o?.get("match.ends_at"),o?.get("match.score_limit")];S(b("time"),i?oe(t.secondsUntil(i)):"\u221E"),ie(this.battle.scene)&&this.#s();for(let{
team:c,name:l,value:d,bar:f}of this.#t){let h=t.having("score.points").find(x=>x.team===c)?.get("score.points")??0,u=this.#a(c),p=c>=this.battle.scene.teams;if(f.
parentElement?.toggleAttribute("hidden",p&&!n),n&&p)S(l,"Wave"),S(d,`${n.get("waves.wave")} / ${n.get("waves.total")}`),et(f,n.get("waves.wave")/n.get("waves.to\
tal",1));else if(u!==void 0){let x=ut(this.battle)?re(this.battle,c):c===this.battle.team?"Our":"Their";S(l,`${x} base`),S(d,`${Math.ceil(u*100)}%`),et(f,u)}else
S(d,String(h)),et(f,r?h/r:0)}let s=this.#a(this.battle.team),a=n?"Hold the base":s!==void 0?"Destroy their base":r?`First to ${r}`:"";a&&a!==this.#e&&$t(a),this.#e=
a,S(b("goal"),n?this.#l(n):s!==void 0?this.#c():a),this.#f(),this.#d(s??0)}#s(){let{battle:t}=this,{scores:o}=tn(this.view),n=Ze(t).sort((r,s)=>(o?.[s]??0)-(o?.[r]??
0)),i=ut(t)?n:[t.team,...n.filter(r=>r!==t.team)];for(let[r,s]of this.#t.entries())s.team=i[r]??s.team,S(s.name,`${li(Xn(o,s.team))} \xB7 ${re(t,s.team)}`),s.name.
parentElement&&ee(s.name.parentElement,pt(t,s.team))}#a(t){let o=this.view.having("garrison.fallen").find(r=>r.team===t),n=o?.kind.traits.garrison?.base??"";if(!o||
!this.battle.catalog[n]?.health)return;let i=this.view.having("health.points").find(r=>r.team===t&&r.kind.name===n);return o.get("garrison.fallen")?0:i?Rt(i):1}#c(){
let t=this.view.having("score.points"),o=Ze(this.battle).map(i=>t.find(r=>r.team===i)?.get("score.points")),n=new Set(o).size===1&&Dt(this.battle.scene.game).tieBreak;
return n?`${o.join(" : ")} \xB7 ${n}`:`Points ${o.join(" : ")}`}#l(t){let[o,n,i]=[t.get("waves.wave"),t.get("waves.alive"),t.get("waves.next_at")];return o>(this.#o??
o)&&($t(o===t.get("waves.total")?"The last wave":`Wave ${o}`),this.sound.chime(392,311,262)),this.#o=o,n||!i?`${n} attacking`:`Next wave in ${oe(this.view.secondsUntil(
i))}`}#f(){let t=Tr(this.battle,this.view),o=t.map(({holder:n})=>n);if(!(o.join()===this.#n.join()&&b("outposts").childElementCount===o.length)){for(let[n,i]of this.#n.
entries()){if(ut(this.battle)||i===o[n]||![i,o[n]].includes(this.battle.team))continue;let r=i!==this.battle.team;$t(r?"Outpost taken":"Outpost lost"),this.sound.
chime(...r?[440,660]:[440,330])}this.#n=o,b("outposts").replaceChildren(...t.map(({color:n})=>ee(m("i",""),n)))}}#d(t){t<this.#i&&-this.view.secondsUntil(this.#r)>
jp&&(this.#r=this.view.tick,$t("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#i=t}};var _p=5,Np=7e3,en=class{constructor(t,o,n){this.battle=t;this.view=o;this.sound=n;this.#t=new ns(t,o,n),b("feed").replaceChildren(),S(b("fate"),"Get ready"),o.
on("event",i=>this.#n(i))}battle;view;sound;#t;#e="";update(t,o){let{view:n}=this;S(b("ping"),t===void 0?"":`${t} ms`),this.#t.update(),this.#o(o);let i=n.having(
"controls.driven").some(s=>s.get("controls.driven")),r=n.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");b("respawn").toggleAttribute("hidden",i||!r),
S(b("countdown"),`Back in ${Math.max(1,Math.ceil(n.secondsUntil(r??0)))}`)}#o(t){if(b("scoreboard").toggleAttribute("hidden",!t),!t)return;let o=tn(this.view),n=JSON.
stringify([o,...this.battle.roster]);n!==this.#e&&b("scoreboard").replaceChildren(...Qr(this.battle,o)),this.#e=n}#n({name:t,values:{killer:o=-1,victim:n=-1,reason:i=0,
amount:r=0}}){(t==="hurt"||t==="killed")&&Dt(this.battle.scene.game).impersonal||(t==="hurt"&&b("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),t==="ki\
lled"&&n>=0&&this.#i(o,n),!(t!=="place_refused"&&t!=="order_refused")&&($t((t==="place_refused"?Cd:Ad)[i]??"Refused"),this.sound.buzz()))}#i(t,o){let{battle:n}=this,
i=t<0||t===o,r=d=>ee(m("b","",gt(n,d)),So(n,d)),{killed:s="destroyed"}=Dt(n.scene.game),a=i?[r(o),` was ${s}`]:[r(t),` ${s} `,r(o)],c=m("li",t===n.seat||o===n.seat?
"own":"",...a),l=b("feed");l.append(c),l.childElementCount>_p&&l.firstElementChild?.remove(),setTimeout(()=>c.remove(),Np),o===n.seat?S(b("fate"),C(s)+(i?"":` b\
y ${gt(n,t)}`)):t===n.seat&&($t(`${gt(n,o)} ${s}`),this.sound.chime(523,659,784))}};function Mf(e,t,o,n,i){let r=e.playback(t),s=b("panels");s.replaceChildren();let a=new $o({battle:t},tt,b("minimap"),AbortSignal.abort()),c=Dt(t.scene.game),l=()=>{
tt.zoom=(c.zoom??1)*o.zoom};l();let d=c.open({battle:t,view:r,camera:tt,sound:Zt,input:a,panels:s}),f=new en(t,r,Zt);o.attach(t,r),os(r,i,h=>{let u=e.showing?.paused?
1:(e.showing?.speed??100)/100;l(),tt.fit(),Zt.listener=tt,r.advance(),o.update(),d.frame(Math.min(h*u,Math.max(h,Zn))),f.update(void 0,n.wantsScoreboard),n.update(
r.frame.tick)})}var Hp=4,Wp=500;function qa(e,t){let o=new AbortController,n=0;t.addEventListener("abort",()=>o.abort());function i(c,l){o.abort();let d=e.leave?[["Back",e.leave]]:
[];se("Cannot watch",c,...d,["Try again",()=>s(l)])}function r(c,l){let{refusal:d,code:f}=c;d||f!==1001&&f!==1006||n===Hp?i(Ye(c),l):setTimeout(()=>s(l),Wp*2**n++)}
async function s(c){if(t.aborted)return;o.abort(),o=new AbortController;let{signal:l}=o;kt("opening");try{let d=await e.ticket();l.aborted||a(d,c,l)}catch(d){if(!(d instanceof
Ot))throw d;l.aborted||i(ae(d),c)}}function a(c,l,d){let f=new hn({url:new URL("watch",location.href).href.replace(/^http/,"ws"),ticket:c,cue:l});Object.assign(
window,{viewer:f});let h=new es(d),u=new ts(f,h,{...e,replay:()=>s({})},d),p=new AbortController;d.addEventListener("abort",()=>{f.close(),p.abort()}),f.on("bat\
tle",x=>{n=0,p.abort(),p=new AbortController,Mf(f,x,h,u,p.signal)}),f.on("refused",x=>Lt(new Ot(x))),f.on("closed",x=>r(x,Vp(f)??l))}s({})}function Vp({showing:e,
battle:t}){if(!e)return;let{live:o,team:n,seat:i,speed:r,paused:s}=e;return o?{team:n}:{team:n,seat:i,speed:r,paused:s,tick:t?.view.frame.tick||e.tick}}var Ra=Te("watch"),za=(e,t)=>`#${e}=${encodeURIComponent(t)}`,rs=e=>new URLSearchParams(location.hash.slice(1)).get(e),ss=(e,t)=>Object.assign(m("a","watch","Wa\
tch"),{href:za(e,t)});function gf(e){location.hash=za("replay",e)}function Pf(){let e=["replay","friend"].find(rs);return e?(Ra.value={way:e,id:rs(e)??""},history.
replaceState(null,"",location.pathname+location.search),!0):!1}var is=rs("ticket"),Tf=new EventTarget;Pf();addEventListener("hashchange",()=>{rs("ticket")!==is?
location.reload():Pf()&&Tf.dispatchEvent(new Event("link"))});function Sf(){return is&&qa({ticket:async()=>is},new AbortController().signal),!!is}function Of(e,t,o){
let n,i=()=>{n?.abort(),n=Ra.value=void 0},r=()=>{let s=Ra.value;if(!s||!e.standing)return;if(e.standing.state==="in_battle"){i(),At("Leave your battle before y\
ou watch another.");return}let a=s.way==="friend"?{player:s.id}:{battle:s.id},c=async()=>{let{ticket:d,battle:f}=await e.request("watch",a);return a={battle:f},
d},l=()=>{i(),t()};n?.abort(),n=new AbortController,qa({ticket:c,leave:l,linkTo:d=>new URL(za("replay",d),location.href).href},n.signal)};e.on("standing",()=>n||
r()),e.on("battle",i),Tf.addEventListener("link",r,{signal:o}),o.addEventListener("abort",()=>n&&i())}var Dp=["When","Battle","Against","Outcome","#Length","#Earned","#Rating","#Replay"],Gp={win:"gain",loss:"loss",forfeit:"loss"},Cf={name:"history",title:"Histor\
y",open(e){let{wins:t,draws:o,losses:n}=e.career;return[St("Match history",`Rated battles: ${t} won, ${o} drawn, ${n} lost.`),Ur(Dp,"You have finished no battle\
 yet.",async i=>{let{battles:r,next:s}=await e.client.request("history",{game:e.game.name,before:i});return{rows:(r??[]).map(a=>Up(e,a)),next:s}})]}};function Up(e,t){
let{quest:o,opponents:n=[],outcome:i}=t,r=n.flatMap((a,c)=>[c>0?", ":"",Ct(a)]),s=Object.entries(t.statistics??{}).map(([a,c])=>`${C(a)} ${c}`);return[di(t.time),
o?e.questTitle(o):e.modeTitle(t.mode)+(t.unpaid==="private"?" (private)":""),r.length>0?m("span","",...r):m("span","faint","Bots"),Object.assign(m("span",Gp[i]??
"",C(i)),{title:s.join(" \xB7 ")}),oe(t.seconds),lt(t.amount),t.rated?m("span","",`${t.rating} `,Yn(t.rating_change??0)):"",ss("replay",t.battle)]}var Ef={name:"leaderboard",title:"Leaderboard",suits:(e,{modes:t})=>t?.some(({ranked:o})=>o)??!1,open:({client:e,game:t,profile:o})=>[co(async()=>{let n=await e.
request("leaderboard",{game:t.name,limit:100}),i=n.leaders??[];n.own&&i.every(({id:a})=>a!==o.id)&&i.push(n.own);let r=new Gn(["#Place","Player","#Rating","#Won",
"#Drawn","#Lost"]);for(let a of i){let c=[a.rating,a.wins,a.draws,a.losses].map(String);r.add([String(a.place),Ct(a),...c],a.id===o.id?"own":"")}let s=n.own?`Yo\
u are number ${n.own.place} of ${Bt(n.count,"rated player")}.`:"Fight a ranked battle against a person to get a place.";return[St("Leaderboard",s),i.length>0?r.
element:m("p","faint","Nobody has one yet.")]})]};var Ba=e=>Number.parseInt(e,10)*(e.endsWith("m")?60:1);function Af(e,t,o){let{name:n,type:i,choices:r,min:s=0,max:a=0}=e,c=m("b",""),l=document.createElement(r?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(r??[]).map(f=>new Option(C(f),f))),l.value=r?.includes(t)?t:e.default;else{let f=i==="time"?Ba(
t):Number(t),h=i==="time"&&(f-s)%30===0?30:1;Object.assign(l,{type:"range",min:s,max:a,step:h,value:f})}l.name=n;let d=()=>{o(i==="time"?`${l.value}s`:l.value),
r||S(c,i==="time"?oe(Number(l.value)):l.value)};return l.oninput=d,d(),m("label","",m("span","caption",e.title),c,l)}function Lf(e,t){let o=new D(`choice:${e.game.name}:${t.name}`),n=m("div","stack"),i=a=>{let c=o.value,l={},d={game:e.game.name,mode:a.name,parameters:l},f=(t.sets.
includes("parameters")?a.parameters??[]:[]).map(B=>{let j=c?.mode===a.name?c.parameters?.[B.name]:void 0;return Af(B,j??B.default,Gt=>{l[B.name]=Gt,o.value=d})}),
h=B=>{d.vehicle=B,o.value=d},u=t.sets.includes("vehicle")?Kp(e,a):[],x=u.length>(a.kit==="only"?1:0)?Yp(e,a,u,c?.vehicle,h):a.kit?[Jp(e)]:[];o.value=d,qf(r,B=>B.
mode===a.name);let L=m("div","parameters",...f);n.replaceChildren(L,...x,...t.finish(a,d,L))},r=t.modes.map(a=>{let c=e.skin.blurbs[a.name]??t.blurbOf?.(a)??"",
l=z("card",()=>i(a),m("b","",a.title),c);return l.dataset.mode=a.name,l}),s=t.modes.find(({name:a})=>a===o.value?.mode)??t.modes[0];return s&&i(s),[m("div","car\
ds modes",...r),n]}function qf(e,t){for(let o of e)o.ariaPressed=String(t(o.dataset))}function Kp(e,t){let o=t.vehicles??[];if(t.kit!=="only")return o;let n=(e.
career.loadout??[]).flatMap(i=>e.item(i)?.levels[0]?.kind??[]);return[...new Set(n)].filter(i=>o.includes(i))}function Yp(e,t,o,n,i){let r=h=>t.kit?e.items.find(
({levels:u})=>u[0]?.kind===h):void 0,s=(h,u=r(h))=>u?e.kindOf(u):h,a=m("div",""),c=h=>{i(h),qf(l,u=>u.kind===h),a.replaceChildren(e.skin.factsOf(s(h),o.map(u=>s(
u)),e.kinds))},l=o.map(h=>{let u=z("card",()=>c(h),e.skin.portraitOf(s(h),e.kinds),C(h));return u.dataset.kind=h,u}),d=t.kit?e.item(e.career.loadout?.[0])?.levels[0]?.
kind:n,f=o.find(h=>h===d)??o[0];return f&&c(f),o.length<2?[]:[m("div","cards vehicles",...l),a]}function Jp(e){let t=(e.career.loadout??[]).flatMap(r=>e.item(r)??
[]),o=t.map(r=>m("div","card still",e.portraitOf(r),r.title)),n=z("small",()=>e.host.go("headquarters"),"Change"),i=m("div","stack tight",m("span","caption",`Yo\
ur ${Qn(e.skin)}`),m("div","cards slots",...o,n));return i.hidden=t.length===0,i}function Rf(e,t,o={}){if(!e)return[];let n=c=>o[c]??t.parameters?.find(l=>l.name===c)?.default,i=pn(e.least_seconds),r=Ba(n("time_limit")??"");if(r>0&&r<e.least_seconds)
return[`With a time limit under ${i}, it pays nothing.`];let s=[...e.least_seconds>0?[`you play for at least ${i}`]:[],...n("bots")==="off"&&!t.unseated_teams?[
"another person plays against you"]:[]],a=e.bonuses?.length?" and bonuses":"";return["A win pays ",lt(e.win),a,s.length>0?`, if ${s.join(" and ")}.`:"."]}var zf=new D("way"),$f={name:"play",title:"Play",open(e){let t=m("div","stack"),o=n=>{zf.value=n.name,t.replaceChildren(...Lf(e,n))};return[vo(Qp(e).filter(({modes:n})=>n.
length>0),zf.value,o),t]}};function Qp(e){let{client:t,game:o}=e,n=o.modes??[],i=n.filter(a=>a.absence?.lapse_days),r=n.filter(a=>!i.includes(a)),s=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:s,sets:["parameters","vehicle"],finish:(a,c,l)=>[as("Play",()=>Ve(t,{way:"play",...c}),"Players who choose\
 the same mode and settings share a battle. ",Bf(e,a,c,l))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===
c?Bt(a,"player"):`${Bt(c,"team")} of ${a/c}`,finish:(a,c,l)=>[as("Find a match",()=>Ve(t,{way:"queue",game:o.name,mode:a.name}),`You wait at least ${Ke((a.ranked?.
wait_ms??0)/1e3)} for players of your rating. `,Bf(e,a,c,l))]},{name:"private",title:"Private battle",modes:s,sets:["parameters"],finish(a,{mode:c,parameters:l}){
let d=async()=>{let{code:h}=await t.request("open",{game:o.name,mode:c,parameters:l});t.battle||await t.next("battle"),Zr(h,t.battle)},f=_t({name:"code",ariaLabel:"\
A code or a link",placeholder:"Or enter a friend's code",required:!0});return[as("Open",d,"It starts at once, and you get a link to share. It pays nothing and c\
hanges no rating."),Jt({id:"enter",label:"Enter"},({code:h=""})=>t.request("enter",Oa(h)),f)]}},...i.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:[
"parameters","vehicle"],finish:(c,l)=>[as("Enter",()=>Ve(t,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${Bt(c.absence?.lapse_days??
0,"day")}.`)]}))]}function as(e,t,...o){return m("div","start",Object.assign(rt("primary",t,e),{id:"play"}),m("p","faint",...o))}function Bf({economy:e},t,o,n){
let i=e.rewards?.find(a=>a.mode===t.name),r=m("span","promise"),s=()=>r.replaceChildren(...Rf(i,t,o.parameters));return n.addEventListener("input",s),s(),r}var Ff={name:"shop",title:"Shop",suits:({items:e})=>e?.some(({price:t})=>t>0)??!1,open:e=>[St("Shop","What you buy is yours to equip and upgrade at headquarters\
."),e.live("wares",()=>e.items.filter(({starter:t})=>!t).map(t=>Xp(e,t)))]};function Xp(e,t){let o=e.economy.quests?.find(r=>r.item===t.name),n=m("p","faint",t.
description);if(e.levelOf(t)>0){let r=z("small",()=>e.host.go("headquarters"),"Equip");return Jn(e,t,{about:n,controls:[m("span","gain","Owned"),r]})}let i=m("s\
pan","faint",o?`Prize of \u201C${o.title}\u201D`:t.price?"":"Not for sale");return Jn(e,t,{about:n,controls:[i,t.price?Yr(e,"buy",t,t.price):""]})}var Zp=3e3,t0={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function jf(e,t,o){let n=new $a(e,t),i=setInterval(()=>n.refresh(),Zp);o.addEventListener(
"abort",()=>clearInterval(i))}var $a=class{constructor(t,o){this.client=t;this.game=o;t.on("friends",r=>this.#i(r)),t.on("standing",()=>{this.#r(),this.refresh()});
let n=_t({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),i=async({name:r=""})=>this.#i(await t.request("befriend",{name:r}));
b("befriend").replaceChildren(Jt({id:"add-friend",label:"Add",look:"small"},i,n)),b("people").replaceChildren()}client;game;#t={count:0,players:[]};#e={friends:[],
asked:[],asking:[]};#o="";#n=!1;async refresh(){if(!(this.#n||b("hub").hidden||document.hidden)){this.#n=!0;try{this.#t=await this.client.request("online"),this.#i(
await this.client.request("friends"))}catch{}this.#n=!1}}#i(t){this.#e=t,this.#r()}#r(){let[t,o,n]=[this.#e.friends??[],this.#e.asked??[],this.#e.asking??[]],i=new Set(
[this.client.welcome?.player.id,...t.map(({id:d})=>d)]),r=(this.#t.players??[]).filter(({id:d})=>!i.has(d)).sort(If);t.sort(If);let s=JSON.stringify([t,o,n,r,this.#t.
count,this.client.standing?.state]);if(s===this.#o)return;this.#o=s;let a=new Set([...o,...n].map(({id:d})=>d)),c=(d,f)=>f.length>0?[m("li","caption",d),...f]:[],
l=r.map(d=>this.#a(d,a.has(d.id)?"":this.#c("befriend",d,"Befriend")));b("people").replaceChildren(...c("Friend requests",n.map(d=>cs(d,"",this.#c("befriend",d,
"Accept"),this.#c("unfriend",d,"Refuse")))),...c("Friends",[...t.map(d=>this.#s(d)),...o.map(d=>cs(d,"",m("span","faint","Asked"),this.#c("unfriend",d,"Withdraw")))]),
m("li","caption",`Online \xB7 ${this.#t.count||1}`),...l.length>0?l:[m("li","faint",t.length>0?"No strangers here.":"Nobody else is here yet.")])}#s(t){return t.
state!=="in_battle"?this.#a(t,this.#l(t)):cs(t,t.state,ss("friend",t.id),this.#l(t))}#a(t,o){let{client:n,game:i}=this,r=()=>n.request("invite",{player:t.id,game:i()?.
name}),a=t.state==="free"&&n.standing?.state==="free"&&i()?.modes?.some(c=>c.ranked)?rt("small bright invite",r,"Invite"):m("span","faint",t0[t.state]??C(t.state));
return cs(t,t.state,a,o)}#c(t,{id:o},n){return rt(`small ${t}`,async()=>this.#i(await this.client.request(t,{player:o})),n)}#l({id:t,name:o}){let n=()=>this.client.
request("unfriend",{player:t}).then(r=>this.#i(r),Lt),i=z("small",()=>Je("Remove this friend?",o,"Remove",n),"\xD7");return Object.assign(i,{title:"Remove",ariaLabel:"\
Remove"})}},If=(e,t)=>+(e.state==="offline")-+(t.state==="offline")||e.name.localeCompare(t.name)||e.id.localeCompare(t.id);function cs(e,t,...o){let n=m("li","\
person",Ct(e),...o);return Object.assign(n.dataset,{player:e.id,state:t}),n}var e0={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},ls=class{constructor(t,o,n,i,r,s){this.client=t;this.game=o;this.economy=n;
this.host=i;this.signal=r;this.profile=s;this.skin=Dt(o.name),this.kinds={...o.kinds,...n.kinds},this.items=n.items??[],t.on("profile",a=>Object.assign(this,{profile:a}),
r)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??e0}live(t,o){let n=m("div",t,...o()),i=JSON.
stringify(this.profile),r=()=>{i!==JSON.stringify(this.profile)&&n.replaceChildren(...o()),i=JSON.stringify(this.profile)};return this.client.on("profile",r,this.
signal),n}item(t){return this.items.find(o=>o.name===t)}levelOf(t){return this.career.items?.[t.name]??0}kindOf(t){return(t.levels[this.levelOf(t)-1]??t.levels[0])?.
kind??t.name}portraitOf(t){return this.skin.portraitOf(this.kindOf(t),this.kinds)}modeTitle(t){return this.game.modes?.find(o=>o.name===t)?.title??C(t)}questTitle(t){
return this.economy.quests?.find(o=>o.name===t)?.title??C(t)}};var o0=[$f,Xd,ff,Ff,nf,Ef,Cf,ba],_f=new D("page"),ds=class{constructor(t,o,n){this.client=t;this.session=o;t.on("profile",()=>this.#r()),t.on("games",()=>!b("hu\
b").hidden&&this.show()),t.on("battle",({scene:s})=>{Ti(s.game,this.#o),this.#i()}),n.addEventListener("abort",()=>this.#i()),jf(t,()=>this.#n,n);let i=new Qo(t,
b("lobby-lines"),n);t.on("chat",s=>s.channel==="lobby"&&i.hear(s));let r=_t({id:"lobby-line",ariaLabel:"Your message",placeholder:"Say something",autocomplete:"\
off"});b("lobby-say").replaceChildren(r,m("button","small","Send")),b("lobby-say").onsubmit=s=>{s.preventDefault(),i.say("lobby",r)},b("player").onclick=()=>this.
go(ba.name)}client;session;#t=new AbortController;#e=0;show(){let t=this.#n;t&&Ti(t.name,this.#o),this.#i(),kt("hub"),Dn(t),this.#r(),this.#s(),b("pages").replaceChildren(),
b("lobby-lines").scrollTop=b("lobby-lines").scrollHeight;let o=this.#e,n=async()=>{if(!t)throw new Et("no game is available just now");let i=await this.client.request(
"catalog",{game:t.name});return this.client.profile||await this.client.next("profile"),o===this.#e&&this.#a(t,i),[]};b("page").replaceChildren(co(n))}go(t){b("p\
ages").querySelector(`[data-tab=${t}]`)?.click()}get#o(){return this.client.welcome?.games??[]}get#n(){return Rc(this.#o)}#i(){this.#e++,this.#t.abort()}#r(){let{
profile:t,welcome:o}=this.client,n=t??o?.player;b("player").replaceChildren(n?Ct(n):"",t?.guest?m("span","tag","Guest"):""),b("balance").replaceChildren(t?lt(t.
balance):""),b("rating").parentElement?.toggleAttribute("hidden",!this.#n?.modes?.some(({ranked:i})=>i)),S(b("rating"),String(t?.careers?.[this.#n?.name??""]?.rating??
""))}#s(){let t=n=>{n!==this.#n?.name&&(Ti(n,this.#o),this.show(),b("games").querySelector("[aria-pressed=true]")?.focus())},o=this.#o.map(({name:n,title:i})=>{
let r=z("",()=>t(n),i);return r.dataset.game=n,r.ariaPressed=String(n===this.#n?.name),r});b("games").replaceChildren(...o),b("games").hidden=o.length<2}#a(t,o){
let n=r=>{let{client:s}=this;s.profile&&(_f.value=b("page").dataset.page=r.name,this.#t.abort(),this.#t=new AbortController,b("page").replaceChildren(...r.open(
new ls(s,t,o,this,this.#t.signal,s.profile))),b("page").scrollTop=0)},i=o0.filter(r=>r.suits?.(o,t)??!0);b("pages").replaceChildren(vo(i,_f.value,n))}};var n0={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},Fa=new D("queued-at");function Nf(e,t){let o=b("standing"),n=m("b","waited"),i=()=>S(
n,oe(Math.floor((Date.now()-(Fa.value??Date.now()))/1e3))),r=setInterval(i,500);e.on("standing",s=>{let{state:a,cause:c}=s;Fa.value=a==="queued"?Fa.value??Date.
now():void 0,i(),c&&!o.hidden&&At(n0[c]??C(c)),a==="invited"&&Zt.chime(660,880),o.dataset.state=a,o.replaceChildren(...i0(e,s,n)),o.hidden=!o.hasChildNodes()}),
t.addEventListener("abort",()=>{clearInterval(r),o.hidden=!0})}function i0(e,{state:t,other:o,...n},i){let r=e.welcome?.games??[],s=r.find(({name:h})=>h===n.game),
a=s?.modes?.find(({name:h})=>h===n.mode),c=a?.title??C(n.mode??""),l=s&&r.length>1?`${s.title} \xB7 ${c}`:c,d=(...h)=>m("div","",m("span","caption",l),m("p","",
...h)),f=h=>rt("secondary cancel",()=>e.request("cancel"),h);if(t==="queued"){let h=a?.ranked?`Bots fill in after ${Ke(a.ranked.bots_after_ms/1e3)}.`:"";return[
i,d("Looking for players of your rating. ",m("span","faint",h)),f("Cancel")]}if(o&&t==="inviting")return[d("Waiting for ",Ct(o)," to answer\u2026"),f("Withdraw")];
if(o&&t==="invited"){let h=rt("primary accept",()=>e.request("accept",{player:o.id}),"Accept");return[d(Ct(o)," invites you to a battle."),m("div","actions",f("\
Decline"),h)]}return[]}var Hf=new D("last-battle"),Wf=()=>!b("verdict").closest("[data-screen]")?.hidden,fs=class{constructor(t,o){this.client=t;t.on("battle",n=>this.#o(n)),t.on("ros\
ter",n=>this.#o(n)),t.on("standing",()=>t.battle&&this.#o(t.battle)),t.on("reward",n=>this.#n(n)),addEventListener("pagehide",()=>this.#t?.ended&&!Wf()&&this.#e(
void 0),{signal:o})}client;#t=Hf.value;show(t,o){let n=this.#t;return n?.id!==t.battle||n.player!==this.client.welcome?.player.id?!1:(this.#e({...n,ended:t,standing:o?
tn(o.view):n.standing}),this.#a(),t.result&&!n.reward&&!n.isPrivate&&this.#s(n),n.reward&&!n.titles&&this.#r(n.reward),!0)}resume(){return this.#t?.ended!==void 0&&
this.show(this.#t.ended)}#e(t){this.#t=t,Hf.value=t}#o({id:t,seat:o,team:n,scene:i,roster:r}){let{game:s,mode:a,teams:c,seats:l,parameters:d,absence:f}=i,h=this.#t?.
id===t?this.#t:void 0;this.#e({id:t,seat:o,team:n,scene:{game:s,mode:a,teams:c,seats:l,parameters:d,absence:f},player:this.client.welcome?.player.id,occupants:r.
size>0?[...r.values()]:h?.occupants??[],isPrivate:h?.isPrivate||!!this.client.standing?.code,reward:h?.reward})}#n(t){this.#i(t.battle,{reward:t}),this.#t?.ended&&
this.#r(t)}#i(t,o){this.#t?.id===t&&(this.#e({...this.#t,...o}),Wf()&&this.#a())}#r({battle:t,game:o,quest:n,item:i}){n&&this.client.request("catalog",{game:o}).
then(({quests:r,items:s})=>{let a={quest:r?.find(({name:c})=>c===n)?.title,item:s?.find(({name:c})=>c===i)?.title};this.#i(t,{titles:a})},()=>{})}#s({id:t,scene:o}){
this.client.request("history",{game:o.game}).then(({battles:n})=>{let i=n?.find(({battle:r})=>r===t);i&&this.#n(i)},()=>{})}#a(){let t=this.#t;if(!t?.ended)return;
let o=t.occupants.map(i=>i.seat===t.seat?{...i,away:!1}:i),n=new Map(o.map(i=>[i.seat,i]));uf({...t,roster:n,teamOf:i=>i%t.scene.teams},t.ended,t)}};var r0=.026;function Vf(e,t,o,n,i,r){let s=new Ue(t.view),a=b("panels");a.replaceChildren();let c=Dt(t.scene.game);n.zoom=c.zoom??1;let l=c.open({battle:t,view:s,
camera:n,sound:i,input:o,panels:a}),d=new en(t,s,i);o.bindings=l.bindings;let f=0;os(s,r,(h,u)=>{f=Z(f,Math.min(h,Zn),.02),f>r0&&(n.pixelBudget=n.canvas.width*n.
canvas.height/2,f=0),n.fit(),s.advance(u),l.frame(h);let{left:p,right:x,top:L,bottom:B}=n.bounds;t.controls.look(n.x,n.y,x-p,B-L),o.aim(),d.update(e.ping,o.held.
includes("scoreboard"))})}function Df(e,t,o){let n=Object.assign(m("label","caption",t),{id:"battle-channel",htmlFor:"battle-line"});return{channel:e,label:n,box:_t({id:"battle-line",className:"",
placeholder:o,autocomplete:"off"})}}function Gf(e,t){let o=new Qo(e,b("battle-lines"),t),n=b("battle-say"),i=Df("battle","All","Tab: to your team"),r=Df("team",
"Team","Tab: to all"),s=Object.assign(m("button",""),{hidden:!0}),a=i,c=f=>{a=f,n.replaceChildren(a.label,a.box,s),n.hidden=!1,a.box.focus()},l=()=>{a.box.blur(),
n.hidden=!0,n.replaceChildren()};t.addEventListener("abort",l),e.on("chat",f=>f.channel!=="lobby"&&o.hear(f),t);let d=f=>{!f.code.endsWith("Enter")||f.repeat||(f.
preventDefault(),c(f.shiftKey?r:i))};addEventListener("keydown",d,{signal:t}),addEventListener("mousedown",l,{signal:t}),n.onmousedown=f=>f.stopPropagation(),n.
onkeydown=f=>{f.stopPropagation(),f.key==="Escape"&&l(),f.key==="Tab"&&(f.preventDefault(),c(a===r?i:r))},n.onsubmit=f=>{f.preventDefault(),o.say(a.channel,a.box),
l()}}function Uf(e,t){let o=()=>{let n=e.battle?.roster.get(e.battle.seat)?.at_stake??!1;b("leave").hidden=n,b("surrender").hidden=!n,b("share").hidden=!e.standing?.
code};o(),e.on("roster",o,t),e.on("standing",o,t),t.addEventListener("abort",ne),b("leave").onclick=()=>Je("Leave this battle?","It goes on without you.","Leave",
()=>e.leave()),b("share").onclick=()=>Zr(e.standing?.code??"",e.battle),b("surrender").onclick=()=>Je("Surrender?","It counts as a loss, and you earn nothing.",
"Surrender",()=>e.surrender())}var ms=new D("battle"),Kf=()=>ms.value,hs=class{constructor(t,o,n){this.client=t;this.showHub=o;this.#o=new fs(t,n),t.on("battle",i=>this.#i(i)),t.on("ended",i=>this.#s(
i)),t.on("refused",i=>this.#a(i)),t.on("standing",({other:i,code:r})=>{(i||r)&&(Xo.value=void 0)}),n.addEventListener("abort",()=>this.#r()),b("change").onclick=
o,b("again").onclick=()=>this.#n()}client;showHub;#t;#e;#o;begin(){ms.value=void 0,b("again").hidden=!Xo.value,Un.value?this.#n():this.#o.resume()||this.showHub()}#n(){
let t=Xo.value;t?.way!=="play"&&this.showHub(),t&&Ve(this.client,t).catch(Lt)}#i(t){let{client:o}=this,n=this.#e?.battle;if(n&&(n.id!==t.id||n.team!==t.team)&&this.#r(),
ms.value=t.id,Un.value=void 0,!this.#t){let i=new AbortController;this.#t={input:new $o(o,tt,b("minimap"),i.signal),stop:i},Gf(o,i.signal),Uf(o,i.signal)}this.#e?.
stop.abort(),this.#e={battle:t,stop:new AbortController},Vf(o,t,this.#t.input,tt,Zt,this.#e.stop.signal)}#r(){let t=this.#e?.battle;return this.#e?.stop.abort(),
this.#t?.stop.abort(),this.#e=this.#t=void 0,t}#s(t){ms.value=void 0;let o=this.#r();b("again").hidden=!Xo.value,!(t.reason!=="left"&&this.#o.show(t,o))&&(this.
showHub(),t.message&&At(Yt(t.message)))}#a(t){if(Un.value=void 0,this.#t)return;let o=wo(t);/^(unknown|bad)_/.test(t.code)?se("No such battle",o,["Choose again",
this.showHub]):se("No seat",o,["Try again",()=>this.#n()],["Back",this.showHub])}};var s0=3e3,a0=3e3,c0=6e4,Ia=e=>e.querySelector("meta[name=build]")?.content,_a=Te("reloaded"),us,ja;function Na(e){clearTimeout(ja),us=e===Ia(document)?void 0:e,
e===Ia(document)&&(_a.value=void 0),us&&Yf(us)}async function Yf(e){let t=await d0();e===us&&(clearTimeout(ja),t===e&&Date.now()-l0()>c0?(_a.value=Date.now(),location.
reload()):ja=setTimeout(()=>Yf(e),s0))}function l0(){let[e]=performance.getEntriesByType("navigation");return _a.value??(!Qe.isDurable&&e?.type==="reload"?performance.
timeOrigin:0)}async function d0(){try{let e=await fetch(location.href,{cache:"no-store",signal:AbortSignal.timeout(a0)});return Ia(new DOMParser().parseFromString(
await e.text(),"text/html"))}catch{return}}var Jf=new AbortController;function Qf(e,t){Jf.abort();let o=new URL("ws",location.href).href.replace(/^http/,"ws"),n=new ln({url:o,...e});Object.assign(window,
{fogline:n});let i=new AbortController;Jf=i,i.signal.onabort=()=>{n.close(),Is(),As(void 0),Na(void 0),ne(),mc(),Object.assign(window,{fogline:void 0,foglinePicture:void 0,
viewer:void 0})};let r=d=>{i.abort(),wi(void 0),ps(d)},s=d=>{let f=n.welcome?.player??t;f&&vi(f.id),r(d)},a=new ds(n,{signOut:s,switchPlayer:r},i.signal),c=new hs(
n,()=>a.show(),i.signal);Nf(n,i.signal),bf(n,i.signal),Of(n,()=>a.show(),i.signal);let l=()=>Pc(n);n.on("tokens",l),n.on("profile",l),n.next("profile").then(async({
id:d,guest:f})=>{f&&!await vc(d)&&!i.signal.aborted&&At("This browser saves nothing here. Register under Account to keep what you earn.")}),n.on("announcement",
yc);for(let d of["welcome","reconnected"])n.on(d,({page:f})=>Na(f));for(let d of["reconnecting","reconnected","paused","ended"])n.on(d,()=>As(n));return new Promise(
(d,f)=>{n.on("welcome",()=>{b("ways-in").replaceChildren(),e.battle||c.begin(),d(n)}),n.on("closed",h=>{i.abort();let u=yi((n.welcome?.player??t)?.id);!n.welcome&&
!t&&h.code!==Kt.wrongProtocol?f(new Et(Ye(h))):h.refusal?.code!=="bad_token"?pf(h,()=>Ha(u?.id),r):u?.guest?ps(`${Ye(h)} ${u.name} is still kept in this browser\
.`):s("You have been signed out. Please sign in again.")})})}async function Ha(e){let t=yi(e);if(!t)return void ps();wi(t.id);let o=Kf();return kt(o?"returning":
"connecting"),Qf({token:t.token,refreshToken:t.refresh_token,battle:o},t)}function Xf(e){return wi(void 0),Qf(e)}function ps(e){Mi({notice:e,signIn:Xf,resume:Ha}),
Dn()}async function f0(){Po().length===0&&await Mo();let e=Po(),t=Mc()??(e.length===1?e[0]:void 0);return t&&!bi(t)?t.id:void 0}async function m0(){let e=Lc();if(e?.
purpose==="sign_in")kt("connecting"),await e.login.then(t=>Xf({login:t})).catch(t=>{ps(),Lt(t)});else{let[t,o]=await Promise.all([f0().then(Ha),e?.login]);if(!t||
!o)return;await t.request("link",o),At("You can now sign in to this account from anywhere.")}}af();bc();!Ac()&&!Sf()&&m0().catch(Lt);
