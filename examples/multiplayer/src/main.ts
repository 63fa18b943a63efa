import program from 'locograph/graphs/third-person.graph.json';
import { Color, DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, Timer, WebGLRenderer } from 'three';
import { createClient, type Client, type Connect } from './client.ts';
import { PATH, RATE } from './protocol.ts';

/** `?delay=150` in the address holds every message back for so many milliseconds, each way. */
const DELAY = Number(new URLSearchParams(location.search).get('delay')) || 0;
const later = (action: () => void): void => (DELAY > 0 ? void setTimeout(action, DELAY) : action());

const connect: Connect = (query, { onMessage, onClose }) => {
  const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + PATH + query);
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }) => later(() => onMessage(data));
  socket.onclose = () => later(onClose);
  return (message) => later(() => socket.readyState === WebSocket.OPEN && socket.send(message));
};

const renderer = new WebGLRenderer({ antialias: true });
renderer.shadowMap.enabled = true;
document.body.prepend(renderer.domElement);

const camera = new PerspectiveCamera(55);
const client = createClient(program, connect, { camera, devices: renderer.domElement });
const sun = new DirectionalLight('#fff6e6', 2);
sun.position.set(8, 16, 10);
sun.castShadow = true;
Object.assign(sun.shadow.camera, { left: -16, right: 16, top: 16, bottom: -16 });
sun.shadow.mapSize.setScalar(2048);
const scene = new Scene().add(client.scene, sun, new HemisphereLight('#ffffff', '#66708a', 1.4));
scene.background = new Color('#a9cdf0');

function resize(): void {
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}

function describe({ status, others }: Client): string {
  if (!status.connected) return 'Connecting…';
  const company = others.size > 0 ? `${others.size + 1} players. Run into one.` : 'Open this page in a second window.';
  const ahead = Math.round((status.predicted / RATE) * 1000);
  return `WASD to move, Space to jump. ${company}\n${ahead} ms ahead of the server · corrected by ${status.totalError.toFixed(2)} m in all`;
}

addEventListener('resize', resize);
resize();

const [status] = document.querySelectorAll('#status');
const timer = new Timer();
renderer.setAnimationLoop(() => {
  client.update(timer.update().getDelta());
  status.textContent = describe(client);
  renderer.render(scene, camera);
});
