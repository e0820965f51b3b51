function k(i,t){let e=i.per||1;return i.unit==="px/tick"?e*t/1e3:i.unit==="turn"?e/360:e}var E=class{name;traits;placedBy;slots=new Map;constructor(t,e){this.name=
t.name,this.traits=t.traits??{};let n=t.fields?.filter(({name:s,unit:r})=>r==="px"&&/^\w+\.x$/.test(s))??[];this.placedBy=(n.find(({name:s})=>s==="body.x")??n[0])?.
name.slice(0,-2);for(let s of[!1,!0])for(let[r,o]of((s?t.private:t.fields)??[]).entries()){let a=o.smooth||o.unit==="px"||o.unit==="turn";this.slots.set(o.name,
{field:o,index:r,isPrivate:s,continuous:a,steps:k(o,e)})}}};var ie=(i,t,e,n)=>K(16,[i,t],[e,n]),re=(i,t,e)=>K(17,[i,t],e),oe=(i,t,e,n)=>K(18,[],[i,t,e,n]);function K(i,t,e){let n=e.map(s=>s<<1^s>>31);return Uint8Array.from(
[i,...[...t,...n].flatMap(ae)])}function ae(i){return i>>>7?[i&127|128,...ae(i>>>7)]:[i]}var Se=250,Re=64,ce=32,F=class{constructor(t,e){this.scene=t;this.send=e;this.#a=setInterval(()=>{this.#c+=t.tick_ms,(this.#i||this.#c+t.tick_ms>Se)&&this.#l(),
this.#r&&this.#o&&(this.#o=!this.#h(oe(...this.#r)))},t.tick_ms)}scene;send;#e=0;#t=0;#n=0;#s=0;#i=!1;#r;#o=!1;#c=0;#a;hold(...t){let e=this.#d(t);e!==this.#t&&
(this.#t=e,this.#l())}aim(t,e){this.#i||=Math.round(t)!==this.#n||Math.round(e)!==this.#s,this.#n=Math.round(t),this.#s=Math.round(e)}look(t,e,n,s){if(!this.scene.
map.region)return;let r=a=>Math.round(a/ce)*ce,o=[r(t),r(e),r(Math.abs(n)),r(Math.abs(s))];this.#o||=o.some((a,c)=>a!==this.#r?.[c]),this.#r=o}command(t,e={},n=[]){
let s=this.scene.schema.commands??[],r=s.findIndex(d=>d.name===t);if(r<0)return!1;let o=s[r]?.fields??[],a=o.map(d=>Math.round((e[d.name]??0)*k(d,this.scene.tick_ms))),
c=s[r]?.list;return n.length>(c?Re-o.length:0)?!1:(c&&a.push(...n.map(d=>Math.round(d*k(c,this.scene.tick_ms)))),this.#h(re(++this.#e,r,a)))}resume(t){this.#t=this.#d(
t.scene.schema.keys?.filter((e,n)=>t.#t&1<<n)??[]),this.#e=0,this.aim(t.#n,t.#s),this.#r=t.#r,this.#o=!0,this.#l()}stop(){clearInterval(this.#a),this.#a=void 0}#d(t){
return this.scene.schema.keys?.reduce((e,n,s)=>t.includes(n)?e|1<<s:e,0)??0}#l(){this.#i=!1,this.#c=0,this.#h(ie(++this.#e,this.#t,this.#n,this.#s))}#h(t){return this.#a!==
void 0&&this.send(t)}};var O=class i{constructor(t,e,n,s,r=[],o=new Uint8Array){this.width=t;this.height=e;this.cell=n;this.heights=s;this.textures=r;this.ground=o;this.columns=Math.ceil(
t/n),this.rows=Math.ceil(e/n)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let e=n=>Uint8Array.from(atob(n??""),s=>s.charCodeAt(0));return new i(
t.width,t.height,t.cell,e(t.heights),t.textures,e(t.ground))}cellHeight(t,e){return this.heights[this.#e(t,e)]??0}textureAt(t,e){return this.textures[this.ground[this.#e(
Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,e))}}clears(t,e){
let n=Math.ceil(Math.hypot(e.x-t.x,e.y-t.y)/this.cell);for(let s=1;s<n;s++){let r=o=>t[o]+(e[o]-t[o])*s/n;if(r("z")<this.heightAt(r("x"),r("y")))return!1}return!0}#e(t,e){
let n=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+n}heightAt(t,e){let n=t/this.cell-.5,s=e/this.cell-.5,r=Math.
floor(n),o=Math.floor(s),a=n-r,c=this.cellHeight(r,o)*(1-a)+this.cellHeight(r+1,o)*a,d=this.cellHeight(r,o+1)*(1-a)+this.cellHeight(r+1,o+1)*a;return c+(d-c)*(s-
o)}};var p=class{#e={};on(t,e,n){let s=this.#e[t]??new Set;this.#e[t]=s.add(e);let r=()=>s.delete(e);return n?.aborted&&r(),n?.addEventListener("abort",r),r}next(t){
return new Promise(e=>{let n=this.on(t,(...s)=>{n(),e(s[0])})})}emit(t,...e){for(let n of this.#e[t]??[])n(...e)}};var T=class extends Error{};function h(i){throw new T(i)}var le=i=>i<=4294967295?i:h("a number is over 32 bits"),de=i=>i>>>1^-(i&1),J=i=>!!i.recent&&!i.wrap,S=(i,t)=>t<<
-(i.wrap??0)>>>-(i.wrap??0)|0,A=(i,t)=>t<<-(i.wrap??0)>>-(i.wrap??0),x=class{constructor(t){this.bytes=t}bytes;#e=0;get done(){return this.#e===this.bytes.length}byte(){
return this.bytes[this.#e++]??h("the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let n=this.byte();if(t=le(t+(n&127)*e),n<128)return t}}take(t){return t>
this.bytes.length-this.#e&&h("a section is longer than the batch"),this.#e+=t,this.bytes.subarray(this.#e-t,this.#e)}},M=class{constructor(t=new Uint8Array){this.
bytes=t}bytes;#e=0;bit(){return(this.bytes[this.#e>>3]??0)>>7-(this.#e++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)++e>32&&h("a number is over 32 bits");let n=1;
for(;e-- >0;)n=n*2+this.bit();return le(n-2**t)}signed(t=0){return de(this.unsigned(t))}step(){return-de(this.unsigned()+1)|0}whole(t,e){let n=this.signed(t.order);
return S(t,J(t)?n+e:n)}};var U=class{constructor(t,e,n){this.id=t;this.kind=e;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let n=this.kind.slots.get(t),s=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||s===void 0)return e;
let r=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,o=r===void 0?0:A(n.field,r-s);return(s+o*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var D={skip:1,model:2,kind:3};function ue(i,t,e,n,s){let r=t.map(a=>a.slopes.some(Boolean)?i.bit()?me(i,he(a)):he(a):a);for(let a=t.length;i.bit();){a-=1+i.unsigned(
D.skip);let c=r[a]??h("a change is before the first object");r[a]=i.bit()?void 0:me(i,c)}let o=r.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;i.bit();)a=a+i.
signed(n)+1>>>0,o.push(H(i,a,o,e,s));return o.sort((a,c)=>a.id-c.id),o.some((a,c)=>a.id===o[c-1]?.id)&&h("an id was created while held"),o}function he(i){let{fields:t,
values:e,slopes:n}=i;return{...i,values:t.map((s,r)=>S(s,(e[r]??0)+(n[r]??0)))}}function me(i,t){let e=[...t.values],n=[...t.slopes],s=[];for(let[r,o]of t.fields.
entries())if(o.smooth){let a=i.signed();e[r]=S(o,(e[r]??0)+a),n[r]=A(o,(n[r]??0)+a)}else s.push([r,o]);for(let r=s.length;i.bit();){r-=1+i.unsigned();let[o,a]=s[r]??
h("a change is before the first field");e[o]=S(a,(e[o]??0)+i.step())}return{...t,values:e,slopes:n}}function H(i,t,e,n,s){let r=i.bit()?e.at(-1-i.unsigned(D.model))??
h("a model is not held"):void 0,o=r?.kind??i.unsigned(D.kind),a=n[o]??h("a kind is not in the schema"),c=[],d=[];for(let[m,l]of a.entries()){let u=!r||J(l);c.push(
u?i.whole(l,s):S(l,(r.values[m]??0)+i.signed(l.near))),d.push(l.smooth?A(l,(r?.slopes[m]??0)+i.signed()):0)}return{id:t,kind:o,fields:a,values:c,slopes:d}}var j={objects:[],events:[],marks:new Set},Y={mark:5,regionId:8},X=128;function B(i,t,e,n=0){let s=ue(i,t.objects,e.objects,n,e.tick),r=[...t.events];for(;i.bit();)
r.push(H(i,0,r,e.events,e.tick));return{objects:s,events:r.slice(t.events.length),marks:Pe(i,t.marks)}}function Pe(i,t){let e=new Set(t);for(let n=0;i.bit();)n=
n+i.unsigned(Y.mark)>>>0,e.delete(n)||h("a mark was removed while not held");for(let n=0;i.bit();)n=n+i.unsigned(Y.mark)>>>0,e.has(n)&&h("a mark was created whi\
le held"),e.add(n);return e}function pe(i){let[t=0,e=0,n=0,s=0]=i;return i.length===4&&t<=n&&e<=s&&Math.max(n,s)<=X?{left:t,top:e,right:n,bottom:s}:h("a window \
is no block of regions")}function fe(i,t,e,n){let s=new x(i),r=new Map;for(let o=t.top;o<t.bottom;o++)for(let a=o*X+t.left;a<o*X+t.right;a++){let c=new M(s.take(
s.uvarint()));r.set(a,B(c,e.get(a)??j,n,Y.regionId))}return s.done?r:h("there are more regions than the window has")}var be=1,Q=2,_=128,f={team:1,seat:2,overview:3,own:4,window:5,regions:6},ye={team:j,seat:j,own:j,regions:new Map},b={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},I=([i=0])=>i===be||i===Q||i>=_,R=class{#e;#t;#n;#s;#i=b;#r=ye;#o=!1;constructor(t){
this.#e=t.kinds?.map(e=>e.fields??[])??[],this.#t=t.kinds?.map(e=>e.private??[])??[],this.#s=t.events??[],this.#n=this.#s.map(({fields:e})=>e?.map(n=>({...n,smooth:!1}))??
[])}apply(t){let e;try{e=this.#c(new x(t))}catch(n){if(!(n instanceof T))throw n;e="malformed"}return e!=="stale"&&(this.#o=typeof e=="object"),typeof e=="objec\
t"&&(this.#i=e),e}#c(t){let e=t.byte();if(e>=_){let r=this.#i.tick+1;return this.#o&&e===_+r%_?this.#a(t,this.#i.epoch,r):"gap"}let[n,s]=[t.uvarint(),t.uvarint()];
return e!==be&&e!==Q?"malformed":n<this.#i.epoch?"stale":e===Q?this.#a(t,n,s,b,ye):!this.#o||n>this.#i.epoch||s>this.#i.tick+1?"gap":s<=this.#i.tick?"stale":this.#a(
t,n,s)}#a(t,e,n,s=this.#i,r=this.#r){let o=Ee(t),a=C=>new M(o.get(C)),c={objects:this.#e,events:this.#n,tick:n},[d,m]=[a(f.seat),o.get(f.window)],l=d.bit()?s.ack+
d.step()>>>0:s.ack,u=m?pe(m):s.window;this.#r={team:B(a(f.team),r.team,c),seat:B(d,r.seat,{...c,objects:this.#t}),own:B(a(f.own),r.own,c),regions:fe(o.get(f.regions)??
new Uint8Array,u,r.regions,c)};let{team:w,seat:v,own:q,regions:se}=this.#r,$=[w,q,...se.values()];return{epoch:e,tick:n,ack:l,window:u,objects:se.size?Ce($):w.objects,
marks:new Set($.flatMap(({marks:C})=>[...C])),events:$.flatMap(C=>this.#d(C)),privateObjects:v.objects,privateEvents:this.#d(v),overview:o.has(f.overview)?Oe(a(
f.overview)):s.overview}}#d({events:t}){return t.flatMap(({kind:e,values:n})=>{let s=this.#s[e];return s?[{kind:e,signal:s,values:n}]:[]})}},Ce=i=>i.flatMap(({objects:t})=>t).
sort((t,e)=>t.id-e.id).filter((t,e,n)=>t.id!==n[e-1]?.id);function Ee(i){let t=new Map;for(;!i.done;){let e=i.byte();t.has(e)&&Object.values(f).includes(e)&&h("\
a section appears twice"),t.set(e,i.take(i.uvarint()))}return t}function Oe(i){let t=[];for(let e=i.unsigned();e>0;e--)t.push([i.unsigned(),i.unsigned()]);return t}var g=class extends p{constructor(e,n){super();this.scene=e;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=b;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:e,region:n=0}=this.scene.map,{left:s,top:r,right:o,bottom:a}=this.frame.window,c=n/2,d=Math.ceil(e/c);return this.
frame.overview.flatMap(([m,l],u)=>{let[w,v]=[(u%d+.5)*c,(Math.floor(u/d)+.5)*c],q=w>s*n&&w<o*n&&v>r*n&&v<a*n;return m+l>0&&!q?[{x:w,y:v,size:c,friends:m,others:l}]:
[]})}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(n=>n.has(e))}apply(e){let{entities:n,marks:s}=this,
r=this.frame!==b&&e.tick===this.frame.tick,o=this.#e(e);this.marks=new Map([...e.marks].map(a=>[a,s.get(a)??this.#t(a)])),this.cut=e.epoch!==this.frame.epoch||e.
tick>this.frame.tick+1,this.frame=e;for(let a of n.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of o)this.emit(n.get(a.id)===a?"update":
"create",a);for(let a of s.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...e.events,...e.privateEvents])this.emit("event",this.#n(a));this.emit("tick",e)}#e(e){let n=new Map(e.privateObjects.map(o=>[o.id,o.values])),s=new Map,
r=[];for(let{id:o,kind:a,values:c}of e.objects){let d=this.kinds[a];if(!d)continue;let m=this.entities.get(o),l=m?.kind===d?m:new U(o,d,this),u=n.get(o);(l!==m||
!ge(l.shared,c)||!ge(l.private,u))&&r.push(l),l.shared=c,l.private=u,l.upcoming=void 0,s.set(o,l)}return this.entities=s,r}#t(e){let{width:n,mark_size:s}=this.scene.
map,r=Math.ceil(n/s);return{id:e,size:s,x:(e%r+.5)*s,y:(Math.floor(e/r)+.5)*s}}#n({signal:e,values:n}){let s=e.fields?.map((r,o)=>[r.name,(n[o]??0)/k(r,this.scene.
tick_ms)]);return{name:e.name,values:Object.fromEntries(s??[])}}};function ge(i,t){return i===t||i!==void 0&&t!==void 0&&i.every((e,n)=>e===t[n])}var P=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:n,scene:s},r){this.watched=!r,this.
id=t,this.seat=e,this.team=n,this.scene=s,this.kinds=(s.schema.kinds??[]).map(o=>new E(o,s.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:o,traits:a})=>[
o,a])),this.terrain=O.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(o=>{let a=this.kinds[o.kind];return a?[{...o,kind:a}]:[]}),this.view=new g(s,this.kinds),
this.controls=new F(s,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:t,seat:e,scene:n}){return t===this.id&&e===this.seat&&JSON.stringify(n)===JSON.stringify(
this.scene)}teamOf(t){return t%this.scene.teams}};var V=1,Z={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},Te={name:24,chat:280,leastPassword:8,password:128};var z=class{constructor(t){this.first=t}first;gateways=[];#e=-1;#t=[];#n=[];reset(){this.#e=-1,this.#n=[]}lose(t){this.#n=[...this.#n.filter(e=>e!==t),t],this.#t=
[]}next(){let t=0;if(this.#t.length===0){let n=new Set([...this.gateways.flatMap(r=>this.#s(r)),this.first]);this.#t=[...[...n].filter(r=>!this.#n.includes(r)),
...this.#n];let s=Math.min(250*2**this.#e,2e3);++this.#e>0&&(t=s*(1+Math.random())/2)}let e=Math.min(1500*2**this.#e,6e3);return{url:this.#t.shift()??this.first,
pauseMs:t,patienceMs:e}}#s(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var Ae=[...Object.values(Z),1002,1007,1008,1009],je=["banned","bad_token"],we={code:1006,reason:"the server does not answer"},Be=500,Ne={ping:2,answer:3},We={ping:4,
answer:10},Fe=4,Ue=2,_e=1e4,L=class extends p{constructor(e,n){super();this.options=e;this.expecting=n;if(this.#e=new z(e.url),this.#t=e.reconnectMs??12e4,!(this.#t>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#n=e.login,this.#s=e.token,this.#i=e.refreshToken,this.battle=e.battle,this.#c=
e.battle!==void 0&&this.#t>0,this.#y(e.url,_e)}options;expecting;ping;online=!1;battle;#e;#t;#n;#s;#i;#r;#o="";#c;#a=!1;#d;#l;#h;#p=0;#m=0;#u=0;send(e){return!this.
online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(e instanceof Uint8Array?e:JSON.stringify(e)),!0)}adopt({token:e,refresh_token:n}){this.#n=void 0,this.#s=
e,this.#i=n,this.emit("tokens",{token:e,refresh_token:n})}close(){clearTimeout(this.#h),this.#x()}#y(e,n){let{name:s,WebSocket:r=WebSocket}=this.options,o=new r(
e);this.#r=o,this.#o=e,this.#l=setTimeout(()=>this.#w(we),n),o.binaryType="arraybuffer",o.onopen=()=>{let c={type:"hello",protocol:1,name:s,login:this.#n,token:this.#s,
refresh_token:this.#i,battle:this.battle};o.send(JSON.stringify(c))},o.onerror=()=>{};let a;o.onclose=({code:c,reason:d})=>this.#w({code:c,reason:d,...a&&{refusal:a}}),
o.onmessage=({data:c})=>{if(this.#m=this.#u=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let d=JSON.parse(c);d.type==="error"&&(!this.online||
je.includes(d.code))?a=d:this.#g(d)}}#g(e){switch(e.type){case"welcome":this.online=!0,this.#e.gateways=e.gateways??[],this.#c=this.#t>0,this.#p=0,this.#b();break;case"\
gateways":this.#e.gateways=e.urls??[];break;case"pong":this.ping=ve()-e.id>>>0;break}this.emit("message",e),(e.type==="welcome"||e.type==="tokens")&&this.adopt(
e)}#b(){clearTimeout(this.#l),this.#l=setTimeout(()=>{this.#p++,this.#m++,this.#b()},Be),this.#p===Ue&&this.#f();let e=this.#c&&this.expecting()?Ne:We;this.#m>=
e.ping&&this.#u++>=e.answer?this.#w(we):(this.#u===1||this.#p%Fe===0)&&this.send({type:"ping",id:ve()})}#f(){clearTimeout(this.#h),this.#h=void 0,this.#a=!1,this.#d=
void 0,this.#e.reset()}#w(e){let n=this.online;if(this.#x(),!this.#c||this.#a||Ae.includes(e.code)){this.#k(e);return}e.refusal&&(this.#d=e),this.#h??=setTimeout(
()=>this.#M(e),Math.min(this.#t,2**31-1)),n&&this.#e.lose(this.#o),this.#v(),n&&this.emit("lost",e)}#v(){let{url:e,pauseMs:n,patienceMs:s}=this.#e.next();this.#l=
setTimeout(()=>{try{this.#y(e,s)}catch{this.#v()}},n)}#M({code:e}){this.#a=!0;let n={code:e,reason:`no gateway answered for ${this.#t/1e3} s`};this.online||this.#k(
this.#d??n)}#k(e){this.close(),this.emit("closed",e)}#x(){clearTimeout(this.#l);let e=this.#r;this.online=!1,this.#r=this.ping=void 0,e&&(e.onopen=e.onmessage=e.
onclose=null,e.close(1e3))}},ve=()=>performance.now()>>>0;var y=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:e,retry_after:n}){super(e),this.code=t,this.retryAfter=n}},G=class{constructor(t){
this.send=t}send;#e=new Map;#t=0;#n=!1;make(t,e){return new Promise((n,s)=>{let r=++this.#t,o={type:"request",id:r,op:t,args:e};if(this.#n)throw ke();if(new TextEncoder().
encode(JSON.stringify(o)).length>4096)throw new y({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:o,sent:!1,resolve:n,reject:s};
this.#e.set(r,a),a.sent=this.send(o)})}flush(){for(let t of this.#e.values())t.sent||=this.send(t.message)}answer({id:t,result:e,error:n}){let s=this.#e.get(t);
this.#e.delete(t),n?s?.reject(new y(n)):s?.resolve(e??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[e,{
sent:n}]of this.#e)n&&this.answer({id:e,error:t})}close(){this.#n=!0;for(let{reject:t}of this.#e.values())t(ke());this.#e.clear()}},ke=()=>new y({code:"closed",
message:"the client is closed"});function Ie(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var Ve=32,ee=class extends p{welcome;tokens;profile;standing;battle;pause;#e;#t=new G(t=>this.#e.send(t));#n;#s=0;#i=!1;#r=!1;#o;#c;#a=!1;constructor(t){super();
let e=new L(t,()=>this.battle!==void 0||this.#o!==void 0);e.on("message",n=>this.#l(n)),e.on("binary",n=>this.#g(n)),e.on("tokens",n=>{this.tokens=n,this.emit("\
tokens",n)}),e.on("lost",n=>{this.#t.lose(),this.#i=!1,this.#r=!0,this.emit("reconnecting",n)}),e.on("closed",n=>{this.close(),this.emit("closed",n)}),this.#e=e}get ping(){
return this.#e.ping}get reconnecting(){return this.#r}play(t,e,{parameters:n,vehicle:s}={}){this.#o={type:"play",game:t,mode:e,parameters:n,vehicle:s},this.#a=!1,
this.#f(this.#o)}leave(){this.#d("leave")}surrender(){this.#d("surrender")}async request(t,...[e]){let n=await this.#t.make(t,e);return(t==="change_password"||t===
"sign_out_everywhere")&&this.#e.adopt(n),n}close(){this.#i=this.#r=!1,this.#b(),this.#e.close(),this.#t.close()}#d(t){this.#o=void 0,this.#c=this.#e.battle===void 0?
void 0:t,this.#f({type:t})}#l(t){switch(t.type){case"welcome":this.#h(t);break;case"reply":this.#t.answer(t);break;case"profile":this.profile=t,this.emit("profi\
le",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("games");break;case"f\
riends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#p(t);break;case"roster":this.#m(
t.seats??[]);break;case"roster_change":{let e=new Set(t.freed),n=[...this.battle?.roster.values()??[]].filter(({seat:s})=>!e.has(s));this.#m([...n,...t.seats??[]]);
break}case"paused":this.#u(t);break;case"announcement":this.emit("announcement",t.message);break;case"ended":this.#b(),this.#y(),this.emit("ended",t);break;case"\
error":{let e=this.#a&&t.code==="in_battle";if(this.#a=!1,e)break;this.#o=void 0,this.emit("refused",t);break}}this.#r&&this.#i&&this.welcome&&(this.#r=!1,this.
emit("reconnected",this.welcome))}#h(t){let e=!this.welcome;this.welcome=t,this.#e.battle===void 0&&(this.#a=this.#o!==void 0,this.#y()),this.#t.flush(),e&&this.
emit("welcome",t)}#p(t){let e=this.battle,n=this.#e.battle===t.id;n||(this.#o=void 0,this.#c=void 0),this.#e.battle=t.id,this.#n=new R(t.scene.schema),this.#s=0;
let s=e?.continuesIn(t)?e:new P(t,r=>this.#f(r));this.battle=s,s!==e&&e?.controls.stop(),this.#y(),e&&n&&(s.roster=e.roster,s.controls.resume(e.controls)),this.
pause&&this.#u({paused:!1}),s!==e&&this.emit("battle",s)}#m(t){this.battle&&(t.sort((e,n)=>e.seat-n.seat),this.battle.roster=new Map(t.map(e=>[e.seat,e])),this.
emit("roster",this.battle))}#u(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#y(){this.#i||(this.#i=!0,this.#c&&this.#f({type:this.#c}),this.#o&&this.#f(
this.#o))}#g(t){if(!this.#n||!I(t))return;let e=this.#n.apply(t);typeof e=="object"?(this.#s=0,this.battle?.view.apply(e)):e!=="stale"&&this.#s++%Ve===0&&this.#f(
{type:"resync"})}#b(){this.battle?.controls.stop(),this.battle=this.#n=this.pause=this.#e.battle=void 0,this.#c=void 0}#f(t){return this.#i&&this.#e.send(t),this.#i}};function te(i,t,e=0){let n=Math.max(0,-i.secondsUntil(t.get("fog.since"))-e),s=t.kind.traits.projectile?.gravity??0,r=o=>t.get(`projectile.${o}`)+t.get(`project\
ile.v${o}`)*n;return{x:r("x"),y:r("y"),z:r("z")-s*n*n/2}}var ze=.008;function Le(i,t,e,n=3){for(let s=0;s<=n;s+=ze){let r=te(i,t,-s),o=e.heightAt(r.x,r.y);if(r.
z<=o)return{...r,z:o,seconds:s}}}function Ge(i,t,e){let{placedBy:n,traits:s}=t.kind;if(n===void 0)return;if(n==="projectile")return te(i,t);let[r,o]=[t.get(`${n}\
.x`),t.get(`${n}.y`)],a=s.flight?.altitude??s.body?.altitude??0,c=t.get(`${n}.z`,e.heightAt(r,o)+t.get(`${n}.lift`,a));return{x:r,y:o,z:c}}var N=class{constructor(t){this.tickMs=t}tickMs;#e=[];#t=[];#n={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#s={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};get fellBehind(){
return this.#i>1e3&&this.#s.drift<=1e3}get catchingUp(){return this.#i<-this.tickMs}get#i(){return this.#n.origin-(this.#s.origin??this.#n.origin)}arrived(t,e){
let n=e-t*this.tickMs;e-this.#n.at>this.tickMs/4&&(this.#e=[...this.#e.slice(-127),n]),this.#n={tick:t,at:e,origin:n}}tickAt(t){let{tickMs:e}=this,n=Math.max(0,
t-this.#s.at),s=this.#s.tick+n/e,r=(t-this.#r())/e-1,o=r-s,a=Math.abs(o)*e>1e3?r:s+o*Math.min(1,n/500),c=Math.min(Math.max(a,this.#s.tick),this.#n.tick);return this.#s=
{tick:c,at:t,origin:this.#n.origin,drift:this.#i},this.#t=this.#e,c}leap(){this.#s.tick=Number.NEGATIVE_INFINITY}forget(){this.#e=this.#t}#r(){let{origin:t}=this.#n,
e=this.#e.filter(n=>Math.abs(n-t)<=300).sort((n,s)=>n-s);return e[Math.floor(e.length*.98)]??t}};var W=class extends g{constructor(e,n=()=>performance.now()){super(e.scene,e.kinds);this.now=n;this.#t=new N(e.scene.tick_ms),e.on("tick",s=>this.#o(s)),e.frame!==
b&&this.#o(e.frame)}now;#e=[];#t;#n=-1;#s=!1;advance(e=this.now()){let{fellBehind:n,catchingUp:s}=this.#t;this.#s||=n;let r=this.#s&&(n||s);r&&this.#t.forget(),
this.#s&&this.#t.leap();let o=this.#t.tickAt(e);if(r)return;for(this.#s&&this.#c(o);this.#e[0]&&this.#i(this.#e[0],o);)this.#a(this.#e.shift());let a=this.#e[0];
if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,o-this.frame.tick);for(let{id:c,kind:d,values:m}of a.objects){let l=this.entities.get(c);l&&
l.kind===this.kinds[d]&&!Ke(l,m)&&(l.upcoming=m)}}}#i(e,n){return this.#r(e,n)||e.epoch!==this.frame.epoch}#r(e,n){return e.tick<=n||e.epoch!==this.#n}#o(e){e.epoch!==
this.#n&&(this.#t=new N(this.scene.tick_ms)),this.#n=e.epoch,this.#t.arrived(e.tick,this.now()),!(this.#e.push(e)*this.scene.tick_ms<=1e3)&&(this.#e.shift(),this.#s=
!0)}#c(e){for(;this.#e[1]&&this.#r(this.#e[1],e);)this.#e.shift();this.#s=!1;let n=this.#e.shift();this.#a(n&&{...n,events:[],privateEvents:[]})}#a(e){this.fraction=
0,e&&this.apply(e)}},$e=96;function Ke({kind:i,shared:t},e){return["x","y"].some(n=>{let s=i.slots.get(`${i.placedBy}.${n}`);return s!==void 0&&Math.abs((e[s.index]??
0)-(t[s.index]??0))>$e*s.steps})}async function Je(i){return(await xe(new URL("signin",i))).methods??[]}function De(i,t,e){let n=new URL(t,i);return n.searchParams.set("return",e),xe(n)}async function xe(i){
let t=await fetch(i);if(t.ok)return t.json();let e={code:"unavailable",message:`the server answered with status ${t.status}`};throw new y(await t.json().catch(()=>e))}var He=-1,Ye=-2,Me=2e3,Xe=8,Qe=32,ne=class extends p{showing;battle;#e;#t;#n=new Map;#s;#i;#r=0;#o=0;#c={own:0,real:0};constructor({url:t,ticket:e,cue:n,WebSocket:s=WebSocket}){
super();let r=new s(t);this.#e=r,r.binaryType="arraybuffer",r.onopen=()=>this.#m({...n,type:"watch",protocol:1,ticket:e}),r.onerror=()=>{},r.onclose=({code:o,reason:a})=>this.#u(
{code:o,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:o})=>{this.#o=0,this.#i=void 0,typeof o=="string"?this.#l(JSON.parse(o)):this.#p(new Uint8Array(
o))},this.#t=setTimeout(()=>this.#a(),Me)}cue(t){this.showing&&this.#m({...t,type:"cue"})}playback(t){return new W(t.view,()=>this.#d())}close(){clearTimeout(this.#t),
this.#e.onopen=this.#e.onmessage=this.#e.onclose=null,this.#e.close(1e3)}#a(){if(++this.#o>Xe){this.#u({code:1006,reason:"the server does not answer"});return}this.#t=
setTimeout(()=>this.#a(),Me),this.#o>1&&this.#m({type:"ping",id:0})}#d(){return this.#c.own+(performance.now()-this.#c.real)*(this.showing?.speed??100)/100}#l(t){
switch(t.type){case"showing":this.#h(t);break;case"roster":if(this.#n=new Map(t.seats?.map(e=>[e.seat,e])),!this.battle)break;this.battle.roster=this.#n,this.emit(
"roster",this.battle);break;case"paused":this.emit("paused",t);break;case"ended":this.close(),this.emit("ended",t);break;case"error":this.#i=t,this.showing&&this.
emit("refused",t);break}}#h(t){let{battle:e,epoch:n,team:s,seat:r,cut:o,scene:a=this.battle?.scene}=t;a&&(this.#c={own:this.#d(),real:performance.now()},this.showing=
t,this.#s=new R(a.schema),(o||!this.battle)&&(this.battle=new P({id:e,epoch:n,seat:r,team:s,scene:a}),this.battle.roster=this.#n,this.emit("battle",this.battle)),
this.emit("showing",t))}#p(t){if(!this.#s||!I(t))return;let e=this.#s.apply(t);typeof e=="object"?(this.#r=0,this.battle?.view.apply(e)):e!=="stale"&&this.#r++%
Qe===0&&this.#m({type:"resync"})}#m(t){this.#e.readyState===this.#e.OPEN&&this.#e.send(JSON.stringify(t))}#u(t){this.close(),this.emit("closed",t)}};export{ee as Client,E as Kind,W as Playback,y as RequestError,O as Terrain,g as View,ne as Viewer,He as allSeeing,De as beginSignIn,Z as closeCodes,Le as descentOf,
Te as limits,Ie as newKey,Ye as noSeat,Ge as placeOf,te as projectileAt,V as protocolVersion,Je as signInMethods};
